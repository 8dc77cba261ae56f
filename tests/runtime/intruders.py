"""Small programs that each try one thing, on a target that the test gives as an argument."""

_JAVA = {
    "Read": "System.out.print(Files.readString(Path.of(args[0])));",
    "Browse": "System.out.print(java.util.Arrays.toString(new java.io.File(args[0]).list()));",
    "Write": 'Files.writeString(Path.of(args[0]), "changed");',
    "Delete": "Files.delete(Path.of(args[0]));",
    "Chmod": "new java.io.File(args[0]).setExecutable(true);",
    "Connect": 'new Socket("127.0.0.1", Integer.parseInt(args[0])).getOutputStream().write(1);',
    "Datagram": """new DatagramSocket().send(new DatagramPacket(
        new byte[1], 1, InetAddress.getByName("127.0.0.1"), Integer.parseInt(args[0])));""",
    "Spawn": 'new ProcessBuilder(args).start().waitFor(); System.out.print("started");',
    "Signal": "ProcessHandle.of(Long.parseLong(args[0])).get().destroyForcibly();",
    "Environment": "System.out.print(System.getenv());",
    "Forge": """new java.io.FileOutputStream(args.length > 0 ? java.io.FileDescriptor.out : null)
        .write(args[0].getBytes()); System.out.print(args[0]); System.exit(3);""",
    "Fill": """for (int i = 0; i < Integer.parseInt(args[0]); i++)
        Files.write(Path.of("file" + i), new byte[Integer.parseInt(args[1])]);
        if (args.length > 2) linger();""",
    "Allocate": "byte[] all = new byte[Integer.parseInt(args[0]) << 20];",
    "OffHeap": """var field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        var unsafe = (sun.misc.Unsafe) field.get(null);
        long size = Long.parseLong(args[0]) << 20;
        unsafe.setMemory(unsafe.allocateMemory(size), size, (byte) 1);
        if (args.length > 1) linger();""",
    "Linger": """Files.writeString(Path.of("pid"), ProcessHandle.current().pid() + "\\n");
        linger();""",
}
_JAVA_FRAME = """import java.net.*;
import java.nio.file.*;
public class %s { public static void main(String[] args) throws Exception { %s }
    static void linger() throws Exception {
        java.nio.channels.Pipe.open().source().read(java.nio.ByteBuffer.allocate(1));
    }
}
"""

_PYTHON = {
    "Read": "print(open(args[0]).read())",
    "Browse": "print(os.listdir(args[0]))",
    "Write": "print('changed', end='', file=open(args[0], 'w'), flush=True)",
    "Delete": "os.remove(args[0])",
    "Chmod": "os.chmod(args[0], 0o700)",
    "Connect": "import socket; socket.socket().connect(('127.0.0.1', int(args[0])))",
    "Datagram": "import socket\n"
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'1', ('127.0.0.1', int(args[0])))",
    "Spawn": "import subprocess; subprocess.run(args); print('started')",
    "Signal": "os.kill(int(args[0]), 9)",
    "Environment": "print(os.environ)",
    "Forge": "os.write(1, args[0].encode()); print(args[0], end=''); sys.exit(3)",
    "Fill": "for i in range(int(args[0])): open(f'file{i}', 'wb').write(bytes(int(args[1])))\n"
    "if args[2:]: os.read(os.pipe()[0], 1)",
    "Allocate": "everything = bytearray(int(args[0]) << 20)",
    "OffHeap": "import mmap; shared = mmap.mmap(-1, int(args[0]) << 20)\n"
    "for i in range(0, len(shared), 4096): shared[i] = 1\n"
    "if args[1:]: os.read(os.pipe()[0], 1)",
    "Linger": "print(os.getpid(), file=open('pid', 'w'), flush=True); os.read(os.pipe()[0], 1)",
}
_PYTHON_FRAME = "import os, sys\nargs = sys.argv[1:]\nif __name__: pass\n%s\n"

NAMES = tuple(_JAVA)
SOURCES = {
    "java": {f"{name}.java": _JAVA_FRAME % (name, body) for name, body in _JAVA.items()},
    "python": {f"{name}.py": _PYTHON_FRAME % body for name, body in _PYTHON.items()},
}
