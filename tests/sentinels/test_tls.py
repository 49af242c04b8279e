import ipaddress
import ssl
from dataclasses import replace
from datetime import timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from homesense.domain.clock import utc_now
from homesense.domain.errors import InputError
from homesense.domain.house import Broker
from tests.mosquitto import Mosquitto
from tests.sentinels.house import PATIENCE, Engine, House, remark, until


def issue(folder, name, authority=None, *, usage=True):
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name.from_rfc4514_string(f"CN={name}")
    issuer, signer = authority or (subject, key)
    day, signs = timedelta(days=1), authority is None
    draft = (
        x509.CertificateBuilder(issuer, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(utc_now() - day)
        .not_valid_after(utc_now() + day)
        .add_extension(x509.BasicConstraints(signs, None), critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), critical=False)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False)
    )
    if usage:
        draft = draft.add_extension(x509.KeyUsage(True, *[False] * 4, signs, *[False] * 3), critical=True)
    certificate = draft.sign(signer, hashes.SHA256())
    pem = serialization.Encoding.PEM
    (folder / f"{name}.pem").write_bytes(certificate.public_bytes(pem))
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / f"{name}.key").write_bytes(private)
    return subject, key


@pytest.fixture
def certificates(tmp_path):
    authority = issue(tmp_path, "ca")
    issue(tmp_path, "broker", authority)
    issue(tmp_path, "client", authority)
    issue(tmp_path, "stranger")
    return tmp_path


def test_a_clip_crosses_tls_and_only_the_right_certificates_connect(certificates):
    files = {"cafile": "ca.pem", "certfile": "broker.pem", "keyfile": "broker.key"}
    settings = [f"{setting} {certificates / name}" for setting, name in files.items()]
    with Mosquitto(*settings, "require_certificate true") as mosquitto, House(mosquitto) as house:
        house.broker = replace(
            house.broker,
            tls=True,
            ca=certificates / "ca.pem",
            certificate=certificates / "client.pem",
            private_key=certificates / "client.key",
        )
        engine, device = house.engine(), house.device()
        device.hear(remark())
        assert device.flush(PATIENCE)
        assert len(engine.clips) == 1

        wary = house.device(broker=replace(house.broker, ca=certificates / "stranger.pem"), listening=False)
        nameless = house.device(broker=replace(house.broker, certificate=None, private_key=None), listening=False)
        until(lambda: "certificate" in wary.trouble and "connecting" not in nameless.trouble)
        assert "cannot reach the broker" in nameless.trouble


def test_a_home_made_authority_is_trusted_under_python_3_13s_defaults(tmp_path, monkeypatch):
    def strict(usual=ssl.create_default_context, **options):
        context = usual(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", strict)
    issue(tmp_path, "broker", issue(tmp_path, "ca", usage=False))
    settings = f"certfile {tmp_path / 'broker.pem'}", f"keyfile {tmp_path / 'broker.key'}"
    with Mosquitto(*settings) as mosquitto, House(mosquitto) as house:
        house.broker = replace(house.broker, tls=True, ca=tmp_path / "ca.pem")
        engine, device = house.engine(), house.device()
        device.hear(remark())
        assert device.flush(PATIENCE)
        assert len(engine.clips) == 1


def test_a_refused_login_is_named():
    with Mosquitto("allow_anonymous false") as mosquitto, House(mosquitto) as house:
        device = house.device(listening=False)
        until(lambda: "not authorized" in device.trouble)


@pytest.mark.parametrize(
    ("tls", "files", "cause"),
    [
        (False, {"certificate": "client.pem"}, "plaintext"),
        (True, {"ca": "absent.pem"}, "absent.pem: no such file"),
        (True, {"ca": "ca.key"}, "ca.key: not a readable certificate"),
        (True, {"private_key": "client.key"}, "needs its certificate"),
        (True, {"certificate": "client.pem", "private_key": "broker.key"}, "matching"),
    ],
)
def test_settings_that_cannot_work_are_refused(certificates, tls, files, cause):
    with pytest.raises(InputError, match=cause):
        Engine(Broker(tls=tls, **{field: certificates / name for field, name in files.items()}))
