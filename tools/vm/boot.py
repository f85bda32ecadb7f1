"""Boot the virtual machine, run one command in it, and pass on the result. See ./run."""

import compileall
import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
GUEST_TESTS = ["python", "-m", "pytest", "tests/system/kernel/guest"]
MACHINE_FAILED = 125
PORTS = ("stdout", "stderr", "status")


def main(command: list[str]) -> int:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    for program in ("qemu-system-x86_64", "busybox", "cpio"):
        if not shutil.which(program):
            print(f"No {program}. Install the packages in {HERE}/packages.txt.", file=sys.stderr)
            return MACHINE_FAILED
    built = subprocess.run([HERE / "build-kernel"], stdout=subprocess.PIPE, text=True)
    if built.returncode:
        return MACHINE_FAILED
    # The guest is slow, and cannot store what it compiles.
    compileall.compile_dir(CHECKOUT / "firmware_py/firstpress", quiet=2)
    shares = folders_to_share()
    with tempfile.TemporaryDirectory(prefix="firstpress-vm-") as name:
        scratch = Path(name)
        pack_initramfs(scratch, shares, command)
        relay(qemu_command(built.stdout.strip(), scratch, shares), scratch)
        if status := (scratch / "status").read_text():
            return int(status)
        console = (scratch / "console").read_text(errors="replace")
        print(f"The machine stopped early. Its console:\n{console[-4000:]}", file=sys.stderr)
        return MACHINE_FAILED


def folders_to_share() -> list[Path]:
    """This checkout, and this Python by every name it goes by, wherever it is installed."""
    names = ["/usr", "/etc/alternatives", str(CHECKOUT), sys.prefix, sys.base_prefix, *sys.path]
    link = Path(sys.executable)
    while link.is_symlink():
        link = link.parent / link.readlink()
        names.append(str(link.parent))
    folders = {Path(form(name)) for name in names for form in (os.path.abspath, os.path.realpath)}
    # The guest has these as links into /usr, as Debian does.
    covered = folders | {Path("/bin"), Path("/lib")}
    return sorted(
        folder
        for folder in folders - {Path("/bin"), Path("/lib")}
        if folder.is_dir() and covered.isdisjoint(folder.parents)
    )


def pack_initramfs(scratch: Path, shares: list[Path], command: list[str]) -> None:
    root = scratch / "root"
    for folder in ("vm", "etc"):
        (root / folder).mkdir(parents=True)
    for folder in ("bin", "sbin", "lib", "lib64"):
        (root / folder).symlink_to(f"usr/{folder}")
    shutil.copy(HERE / "init", root)
    shutil.copy(shutil.which("busybox") or "", root / "vm")
    shutil.copy("/etc/ld.so.cache", root / "etc")
    environment = {
        "HOME": "/root",
        "LANG": "C.UTF-8",
        "PATH": f"{os.path.abspath(Path(sys.executable).parent)}:/usr/bin:/usr/sbin:/vm",
        "PYTHONPATH": f"{CHECKOUT / 'firmware_py'}:{HERE}",
    }
    exports = shlex.join(f"{key}={value}" for key, value in environment.items())
    files = {
        "etc/passwd": "root:x:0:0::/root:/bin/sh\n",
        "etc/hosts": "127.0.0.1 localhost\n",
        "vm/shares": "".join(f"share{number} {path}\n" for number, path in enumerate(shares)),
        "vm/command": (
            f"export {exports}\ncd {shlex.quote(str(CHECKOUT))}\n"
            f"exec /usr/bin/env {shlex.join(command)}\n"
        ),
    }
    for name, text in files.items():
        (root / name).write_text(text)
    root.chmod(0o755)
    listing = "".join(f"{path.relative_to(root)}\n" for path in sorted(root.rglob("*")))
    archive = ["cpio", "--quiet", "-o", "-H", "newc", "-R", "0:0", "-F", str(scratch / "initramfs")]
    subprocess.run(archive, input=listing, text=True, cwd=root, check=True)


def qemu_command(kernel: str, scratch: Path, shares: list[Path]) -> list[str]:
    def option(path: Path) -> str:
        return str(path).replace(",", ",,")

    # Software emulation works on any x86-64 host, with no privileges.
    command = ["qemu-system-x86_64", "-accel", "tcg", "-cpu", "max", "-m", "1024"]
    command += ["-nodefaults", "-nic", "none", "-display", "none", "-no-reboot"]
    command += ["-kernel", kernel, "-initrd", str(scratch / "initramfs")]
    # On a busy host the guest misjudges the TSC's rate, and would change clocks in mid-race.
    command += ["-append", "console=ttyS0 quiet panic=-1 clocksource=hpet no_timer_check"]
    command += ["-serial", f"file:{scratch / 'console'}", "-device", "virtio-serial-pci"]
    for port in PORTS:
        command += ["-chardev", f"file,id={port},path={option(scratch / port)}"]
        command += ["-device", f"virtserialport,chardev={port},name={port}"]
    for number, path in enumerate(shares):
        access = "security_model=none,readonly=on,multidevs=remap"
        command += ["-virtfs", f"local,path={option(path)},mount_tag=share{number},{access}"]
    return command


def relay(command: list[str], scratch: Path) -> None:
    """Run qemu and copy the guest's output as it grows. With files, a slow reader loses nothing."""
    for name in (*PORTS, "console"):
        (scratch / name).touch()
    with (
        (scratch / "stdout").open("rb") as out,
        (scratch / "stderr").open("rb") as err,
        subprocess.Popen(command, stdin=subprocess.DEVNULL) as qemu,
    ):
        try:
            while qemu.returncode is None:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    qemu.wait(0.2)
                for source, sink in ((out, sys.stdout.buffer), (err, sys.stderr.buffer)):
                    sink.write(source.read())
                    sink.flush()
        finally:
            qemu.kill()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:] or GUEST_TESTS))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
