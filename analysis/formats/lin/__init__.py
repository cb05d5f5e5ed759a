"""Reading Bridge Base's LIN files and handviewer links."""
