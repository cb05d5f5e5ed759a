"""Running long work: threads, processes, Dask, and files that outlast a stop."""
