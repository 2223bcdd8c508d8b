import os
import socket
import subprocess
import sys


def serve(tmp_path, *flags, **environment):
    command = [sys.executable, "-m", "wallwise", "serve", "--data", tmp_path, *flags]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        line = serve(tmp_path, "--port", port)
    assert port in line
    assert "in use" in line


def test_a_bad_setting_gets_one_clear_line(tmp_path):
    assert "time_zone" in serve(tmp_path, WALLWISE_TIME_ZONE="Mars/Olympus").lower()
