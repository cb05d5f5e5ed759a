import signal

# A shell that runs the tests in the background makes them ignore Ctrl-C, which some need.
signal.signal(signal.SIGINT, signal.default_int_handler)
