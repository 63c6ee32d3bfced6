"""With this folder on PYTHONPATH, every Python process notes the hosts it tries, and reaches only loopback."""

import os
import sys


def note_connection(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname") and arguments[0]:
        host = os.fsdecode(arguments[0])
    else:
        return
    log = os.open(os.environ["CONNECTION_LOG"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.write(log, f"{host}\n".encode())
    os.close(log)
    if host not in ("127.0.0.1", "::1", "localhost"):
        raise OSError(f"{host} is beyond this machine")


sys.addaudithook(note_connection)
