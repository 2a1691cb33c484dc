@rem `npm start` begins with `exec`, so that a signal reaches the server and not a shell. Windows has no exec.
@%*
