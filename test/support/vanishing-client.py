"""Opens an event stream on loopback, and then acknowledges nothing, like a phone out of range."""
import ctypes
import socket
import struct
import sys

SO_ATTACH_FILTER = 26
RETURN = 0x06

port, path, token = sys.argv[1:]
stream = socket.create_connection(("127.0.0.1", int(port)))
headers = f"Host: a\r\nAccept: text/event-stream\r\nAuthorization: Bearer {token}"
stream.sendall(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
stream.recv(4096)

# A filter on this one socket, which keeps 0 bytes of each packet.
drop_all = ctypes.create_string_buffer(struct.pack("HBBI", RETURN, 0, 0, 0))
program = struct.pack("HP", 1, ctypes.addressof(drop_all))
stream.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, program)
print("silent", flush=True)
sys.stdin.read()
