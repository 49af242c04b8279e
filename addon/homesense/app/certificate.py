"""The engine's own TLS certificate. Clients pin it when they pair, so it is made once and never expires."""

import ipaddress
import ssl
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from homesense.domain.errors import StoreError
from homesense.store.files import write_durably

# RFC 5280's date for "no expiry". The start is fixed too, since a new machine's clock may be far out.
_FROM, _UNTIL = datetime(2020, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC)


def certificate_in(path: Path) -> tuple[ssl.SSLContext, bytes]:
    """A server's context from the key and certificate in a file, and the certificate's SHA-256."""
    if not path.exists():
        write_durably(path, _self_signed())
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    try:
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
        context.load_cert_chain(path, password="")  # With no password given, OpenSSL might ask at the terminal.
    except (ValueError, ssl.SSLError):
        raise StoreError(f"{path}: damaged; restore it from a backup, or delete it and pair again") from None
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
    return context, certificate.fingerprint(hashes.SHA256())


def _self_signed() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "HomeSense engine")])
    # These let a health check on the engine's own machine verify it in the ordinary way.
    hosts = [x509.DNSName("localhost"), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]
    certificate = (
        x509.CertificateBuilder()
        .issuer_name(name)
        .subject_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(_FROM)
        .not_valid_after(_UNTIL)
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + private
