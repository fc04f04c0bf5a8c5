"""Throw-away secured ZooKeeper servers on loopback, for tests.

    with mutual_tls(folder) as server:
        connect(server.address, server.pki.ca_pem, server.pki.client.cert_pem, ...)

Each set-up takes a new, absolute folder, writes only below it, and stops its own processes by id.
Debian 12 packages: libzookeeper-java, default-jre-headless and openssl; for `kerberos`
krb5-kdc, krb5-admin-server and krb5-user; for `behind_ssh` openssh-server and openssh-client.
"""

from __future__ import annotations

import getpass
import os
import secrets
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

HOST = "127.0.0.1"
REALM = "LOCKSCOPE.TEST"
STORE_PASSWORD = "store-secret"
JARS = Path("/usr/share/java")
NETTY = (
    "buffer",
    "codec",
    "common",
    "handler",
    "resolver",
    "transport",
    "transport-native-epoll",
    "transport-native-unix-common",
)
CLASSPATH = ":".join(
    str(JARS / f"{name}.jar") for name in ("zookeeper", "slf4j-simple", *(f"netty-{part}" for part in NETTY))
)
SASL_REQUIRED = {
    "authProvider.sasl": "org.apache.zookeeper.server.auth.SASLAuthenticationProvider",
    "sessionRequireClientSASLAuth": "true",
}
_reservations: list[socket.socket] = []


@dataclass(frozen=True)
class Identity:
    subject: str  # The id of an x509 ACL.
    cert_pem: Path
    key_pem: Path  # Not encrypted.
    pkcs12: Path
    jks: Path


@dataclass(frozen=True)
class Pki:
    ca_pem: Path
    trust_pkcs12: Path
    trust_jks: Path
    server: Identity  # Valid for the name localhost only, so 127.0.0.1 is a mismatch.
    client: Identity
    password: str = STORE_PASSWORD


@dataclass(frozen=True)
class TlsServer:
    address: str
    pki: Pki


@dataclass(frozen=True)
class DigestServer:
    address: str
    user: str
    password: str
    jaas: Path
    pki: Pki | None


@dataclass(frozen=True)
class KerberosServer:
    address: str
    principal: str
    krb5_conf: Path
    keytab: Path
    ccache: Path
    jaas: Path
    pki: Pki | None


@dataclass(frozen=True)
class SshServer:
    address: str  # ZooKeeper's, as the bastion sees it.
    bastion: str  # A host in `config`: ssh -F CONFIG -W ADDRESS BASTION
    config: Path
    key: Path
    known_hosts: Path


@contextmanager
def tls(folder: Path) -> Iterator[TlsServer]:
    """TLS only. Clients need no certificate."""
    pki = make_pki(folder)
    with _zookeeper(folder, _tls_settings(pki, "none")) as port:
        yield TlsServer(f"localhost:{port}", pki)


@contextmanager
def mutual_tls(folder: Path) -> Iterator[TlsServer]:
    """TLS only. Clients need a certificate, whose subject becomes their x509 identity."""
    pki = make_pki(folder)
    with _zookeeper(folder, _tls_settings(pki, "need")) as port:
        yield TlsServer(f"localhost:{port}", pki)


@contextmanager
def sasl_digest(folder: Path, *, over_tls: bool = False) -> Iterator[DigestServer]:
    """Serves only clients that have logged in with SASL DIGEST-MD5."""
    user, password = "alice", secrets.token_hex(8)
    module = "org.apache.zookeeper.server.auth.DigestLoginModule required"
    jaas = _write(
        folder / "jaas.conf",
        f'Server {{ {module} user_{user}="{password}"; }};',
        f'Client {{ {module} username="{user}" password="{password}"; }};',
    )
    pki = make_pki(folder) if over_tls else None
    with _zookeeper(
        folder, SASL_REQUIRED | _tls_settings(pki, "none"), f"-Djava.security.auth.login.config={jaas}"
    ) as port:
        yield DigestServer(f"localhost:{port}", user, password, jaas, pki)


@contextmanager
def kerberos(
    folder: Path, *, over_tls: bool = False, service_name: str = "zookeeper/localhost"
) -> Iterator[KerberosServer]:
    """Serves only clients that have logged in with SASL GSSAPI, against a private MIT KDC."""
    kdc_port = _free_port()
    kdc, service, user = f"{HOST}:{kdc_port}", f"{service_name}@{REALM}", f"alice@{REALM}"
    keytab, service_keytab, ccache = folder / "alice.keytab", folder / "zookeeper.keytab", folder / "ccache"
    conf = _write(
        folder / "krb5.conf",
        "[libdefaults]",
        f"default_realm = {REALM}",
        "dns_lookup_kdc = false",
        "dns_lookup_realm = false",
        "dns_canonicalize_hostname = false",
        'qualify_shortname = ""',
        "rdns = false",
        "udp_preference_limit = 1",
        "[realms]",
        f"{REALM} = {{",
        f"kdc = {kdc}",
        "}",
    )
    kdc_conf = _write(
        folder / "kdc.conf",
        "[realms]",
        f"{REALM} = {{",
        f"kdc_listen = {kdc}",
        f"kdc_tcp_listen = {kdc}",
        f"database_name = {folder}/principals",
        f"key_stash_file = {folder}/stash",
        "}",
        "[logging]",
        "default = STDERR",
    )
    env = {"KRB5_CONFIG": str(conf), "KRB5_KDC_PROFILE": str(kdc_conf), "KRB5CCNAME": f"FILE:{ccache}"}
    _run("/usr/sbin/kdb5_util", "create", "-s", "-P", secrets.token_hex(8), env=env)
    module, sections = "com.sun.security.auth.module.Krb5LoginModule required useKeyTab=true storeKey=true", []
    for section, principal, keys in (("Server", service, service_keytab), ("Client", user, keytab)):
        _run("/usr/sbin/kadmin.local", "addprinc", "-randkey", principal, env=env)
        _run("/usr/sbin/kadmin.local", "ktadd", "-k", keys, principal, env=env)
        sections.append(f'{section} {{ {module} keyTab="{keys}" principal="{principal}"; }};')
    jaas = _write(folder / "jaas.conf", *sections)
    pki = make_pki(folder) if over_tls else None
    with _daemon(folder / "kdc.log", kdc_port, "/usr/sbin/krb5kdc", "-n", env=env):
        _run("kinit", "-k", "-t", keytab, user, env=env)
        with _zookeeper(
            folder,
            SASL_REQUIRED | _tls_settings(pki, "none"),
            f"-Djava.security.krb5.conf={conf}",
            f"-Djava.security.auth.login.config={jaas}",
        ) as port:
            yield KerberosServer(f"localhost:{port}", user, conf, keytab, ccache, jaas, pki)


@contextmanager
def behind_ssh(folder: Path) -> Iterator[SshServer]:
    """A plain server, and an sshd that gives no shell and forwards to that server only."""
    with _zookeeper(folder, {}) as target:
        port, key, host_key = _free_port(), folder / "id_ed25519", folder / "host_ed25519"
        for file in (key, host_key):
            _run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", file)
        known_hosts = _write(folder / "known_hosts", f"[{HOST}]:{port} {host_key.with_suffix('.pub').read_text()}")
        config = _write(
            folder / "ssh_config",
            "Host bastion",
            f"HostName {HOST}",
            f"Port {port}",
            f"User {getpass.getuser()}",
            f"IdentityFile {key}",
            "IdentitiesOnly yes",
            "IdentityAgent none",
            f"UserKnownHostsFile {known_hosts}",
            "BatchMode yes",
        )
        sshd_config = _write(
            folder / "sshd_config",
            f"ListenAddress {HOST}:{port}",
            f"HostKey {host_key}",
            f"AuthorizedKeysFile {key}.pub",
            "AuthenticationMethods publickey",
            "StrictModes no",
            "PidFile none",
            "MaxSessions 0",
            "AllowTcpForwarding local",
            "AllowStreamLocalForwarding local",
            f"PermitOpen {HOST}:{target}",
        )
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)  # The one exception: as root, sshd insists on it.
        with _daemon(folder / "sshd.log", port, "/usr/sbin/sshd", "-D", "-e", "-f", sshd_config):
            yield SshServer(f"{HOST}:{target}", "bastion", config, key, known_hosts)


def make_pki(folder: Path) -> Pki:
    """A new CA with one server and one client, in each format that users hold."""
    folder.mkdir(parents=True, exist_ok=True)
    ca, ca_key = folder / "ca.pem", folder / "ca.key"

    def certify(name: str, cert: Path, key: Path, *options: str | Path) -> None:
        _run(
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-noenc",
            "-days",
            "7",
            "-subj",
            f"/CN={name}",
            "-out",
            cert,
            "-keyout",
            key,
            *options,
        )

    def identity(name: str) -> Identity:
        cert, key, pkcs12, jks = (folder / f"{name}.{suffix}" for suffix in ("pem", "key", "p12", "jks"))
        certify(
            name,
            cert,
            key,
            "-CA",
            ca,
            "-CAkey",
            ca_key,
            "-addext",
            "basicConstraints=CA:false",
            "-addext",
            f"subjectAltName=DNS:{name}",
        )
        _run(
            "openssl",
            "pkcs12",
            "-export",
            "-in",
            cert,
            "-inkey",
            key,
            "-certfile",
            ca,
            "-name",
            name,
            "-out",
            pkcs12,
            "-passout",
            f"pass:{STORE_PASSWORD}",
        )
        _run(
            "keytool",
            "-importkeystore",
            "-srckeystore",
            pkcs12,
            "-srcstorepass",
            STORE_PASSWORD,
            "-destkeystore",
            jks,
            "-deststoretype",
            "JKS",
            "-deststorepass",
            STORE_PASSWORD,
        )
        return Identity(f"CN={name}", cert, key, pkcs12, jks)

    def trust_store(file: Path, kind: str) -> Path:
        _run(
            "keytool",
            "-importcert",
            "-noprompt",
            "-file",
            ca,
            "-keystore",
            file,
            "-storetype",
            kind,
            "-storepass",
            STORE_PASSWORD,
        )
        return file

    certify("Test CA", ca, ca_key)
    return Pki(
        ca,
        trust_store(folder / "trust.p12", "PKCS12"),
        trust_store(folder / "trust.jks", "JKS"),
        identity("localhost"),
        identity("alice"),
    )


def _tls_settings(pki: Pki | None, client_auth: str) -> dict[str, str]:
    if pki is None:
        return {}
    return {
        "serverCnxnFactory": "org.apache.zookeeper.server.NettyServerCnxnFactory",
        "ssl.keyStore.location": str(pki.server.pkcs12),
        "ssl.keyStore.password": pki.password,
        "ssl.trustStore.location": str(pki.ca_pem),
        "ssl.clientAuth": client_auth,
    }


@contextmanager
def _zookeeper(folder: Path, settings: Mapping[str, str], *java_options: str) -> Iterator[int]:
    port, kind = _free_port(), "secureClientPort" if "ssl.clientAuth" in settings else "clientPort"
    config = _write(
        folder / "zoo.cfg",
        f"dataDir={folder}/data",
        f"{kind}={port}",
        f"{kind}Address={HOST}",
        "tickTime=500",
        "maxSessionTimeout=60000",
        "maxClientCnxns=0",
        "admin.enableServer=false",
        "4lw.commands.whitelist=srvr,cons",
        *(f"{key}={value}" for key, value in settings.items()),
    )
    with _daemon(
        folder / "zookeeper.log",
        port,
        "java",
        "-Xmx256m",
        "-cp",
        CLASSPATH,
        *java_options,
        "org.apache.zookeeper.server.ZooKeeperServerMain",
        config,
        logged="Using checkIntervalMs",
    ):
        yield port


@contextmanager
def _daemon(
    log: Path, port: int, *argv: str | Path, env: Mapping[str, str] | None = None, logged: str = ""
) -> Iterator[None]:
    """Runs a server, which is ready once it listens and its log holds `logged`."""
    with log.open("w") as output:
        child = subprocess.Popen(
            argv, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env={**os.environ, **(env or {})}
        )
    try:
        deadline = time.monotonic() + 60
        while not (logged in log.read_text() and _listens(port)):
            if child.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{argv[0]} did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.05)
        yield
    finally:
        child.kill()
        child.wait()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def _free_port() -> int:
    """It stays bound without listening, so its server can bind it and the system gives it to nobody else."""
    reservation = socket.socket()
    reservation.bind((HOST, 0))
    reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    _reservations.append(reservation)
    return int(reservation.getsockname()[1])


def _run(*argv: str | Path, env: Mapping[str, str] | None = None) -> None:
    done = subprocess.run(
        argv,
        check=False,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
        env={**os.environ, **(env or {})},
    )
    if done.returncode:
        raise RuntimeError(f"{argv[0]} failed:\n{done.stdout}{done.stderr}")


def _write(file: Path, *lines: str) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(f"{line}\n" for line in lines))
    return file
