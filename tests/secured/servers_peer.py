"""Starts the servers of secure_servers.py for the C++ tests, and stops them when its input ends.

Each line of input names a kind of server. The answer is that name and the server's fields, as JSON.
"""

import dataclasses
import json
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import secure_servers


@contextmanager
def only_certificates(folder):
    yield secure_servers.TlsServer("", secure_servers.make_pki(folder))


@contextmanager
def expired_tls(folder):
    pki = secure_servers.make_pki(folder)
    own, run = pki.server, secure_servers._run
    request = folder / "expired.csr"
    run("openssl", "req", "-new", "-key", own.key_pem, "-subj", "/CN=localhost", "-out", request)
    authority = ["-CA", pki.ca_pem, "-CAkey", folder / "ca.key"]
    run("openssl", "x509", "-req", "-in", request, *authority, "-days", "-1", "-out", own.cert_pem)
    store = ["-out", own.pkcs12, "-passout", f"pass:{pki.password}"]
    run("openssl", "pkcs12", "-export", "-in", own.cert_pem, "-inkey", own.key_pem, *store)
    with secure_servers._zookeeper(folder, secure_servers._tls_settings(pki, "none")) as port:
        yield secure_servers.TlsServer(f"localhost:{port}", pki)


KINDS = {
    "certificates": only_certificates,
    "tls": secure_servers.tls,
    "expired": expired_tls,
    "mutual": secure_servers.mutual_tls,
    "digest": secure_servers.sasl_digest,
    "digest+tls": partial(secure_servers.sasl_digest, over_tls=True),
    "kerberos": secure_servers.kerberos,
    "kerberos+tls": partial(secure_servers.kerberos, over_tls=True),
    "kerberos-zk": partial(secure_servers.kerberos, service_name="zk/localhost"),
    "kerberos-shared": partial(secure_servers.kerberos, service_name="zk/ensemble"),
    "ssh": secure_servers.behind_ssh,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as top, ExitStack() as servers:
        print("ready", flush=True)
        for kind in map(str.strip, sys.stdin):
            server = servers.enter_context(KINDS[kind](Path(top) / kind))
            print(kind, json.dumps(dataclasses.asdict(server), default=str), flush=True)
