"""Pairing over real TLS, with an engine whose half is written here from docs/api.md."""

import hashlib
import hmac
import ssl
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from dialogs import TEXTS, Dialog
from fake_engine import TOKEN, FakeEngine, until

CODE = "10AB-CDEF-GH01"


class PairingEngine(FakeEngine):
    answer_with = None

    async def new_certificate(self, folder):
        key, name, now = (
            ec.generate_private_key(ec.SECP256R1()),
            x509.Name.from_rfc4514_string("CN=x"),
            datetime.now(UTC),
        )
        builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
        certificate, pem = builder.sign(key, hashes.SHA256()), serialization.Encoding.PEM
        private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        (folder / "tls.pem").write_bytes(certificate.public_bytes(pem) + private)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(folder / "tls.pem")
        self.fingerprint = certificate.fingerprint(hashes.SHA256())
        await self.stop()
        await self.start()

    async def _serve(self, request):
        if request.path != "/api/pair":
            return await super()._serve(request)
        self.offer = str(request.headers) + await request.text()
        offer = {name: bytes.fromhex(value) for name, value in (await request.json()).items()}
        key = hashlib.pbkdf2_hmac("sha256", CODE.replace("-", "").encode(), self.fingerprint, 200_000, 32)
        about = self.fingerprint + offer["nonce"]
        if offer["proof"] != hmac.digest(key, b"client" + about, "sha256"):
            return web.json_response({"error": {"code": "not_allowed", "message": "no"}}, status=403)
        proof = hmac.digest(key, b"engine" + about + TOKEN.encode(), "sha256").hex()
        return web.json_response({"token": TOKEN, "proof": proof} | (self.answer_with or {}))


@pytest.fixture
async def host(hass, engine, tmp_path):
    hass.loop.set_debug(False)  # Or a handshake that we break off counts as the stand-in's crash.
    host = PairingEngine()
    await host.start()
    await host.new_certificate(tmp_path)
    yield host
    for entry in hass.config_entries.async_entries("homesense"):
        await hass.config_entries.async_unload(entry.entry_id)
    await host.stop()


@pytest.mark.parametrize("typed", [CODE, " lo ab cdef-ghOi "])
async def test_an_address_and_a_code_are_enough(host, setup, typed):
    done = await setup.submit(url=f"127.0.0.1:{host.port}", code=typed)
    assert done["data"] == {"url": host.url, "token": TOKEN, "fingerprint": host.fingerprint.hex()}
    assert "CDEF" not in host.offer
    assert "Authorization" not in host.offer
    await until(lambda: host.sockets)


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"code": "10AB-CDEF-GH02"}, "wrong_code"),
        ({"code": "10AB-CDEF"}, "invalid_code"),
        ({"code": "10AB-CDEF-GHΩU"}, "invalid_code"),
        ({"token": TOKEN}, "untrusted"),
    ],
)
async def test_a_mistake_can_be_corrected(host, setup, typed, error):
    assert (await setup.submit(url=host.url, **typed))["errors"] == {"base": error}
    assert (await setup.submit(url=host.url, code=CODE))["type"] == "create_entry"


@pytest.mark.parametrize("answer", [{"proof": "00" * 32}, {"proof": None}, {"token": "swapped"}, {"proof": "é"}])
async def test_an_answer_without_the_right_proof_is_not_trusted(host, setup, answer):
    host.answer_with = answer
    assert (await setup.submit(url=host.url, code=CODE))["errors"] == {"base": "impostor"}
    assert host.requests == []


async def test_a_code_is_never_used_without_tls(engine, setup):
    assert (await setup.submit(url=engine.url, code=CODE))["errors"] == {"base": "no_tls"}
    await engine.stop()
    assert (await setup.submit(url=engine.url, code=CODE))["errors"] == {"base": "cannot_connect"}


async def test_a_changed_certificate_gets_no_token_until_it_is_paired(hass, host, setup, tmp_path):
    entry = (await setup.submit(url=host.url, code=CODE))["result"]
    await until(lambda: host.sockets and host.asked("GET sentinels"))
    host.requests.clear()
    await host.new_certificate(tmp_path)
    await until(lambda: any(entry.async_get_active_flows(hass, {"reauth"})))
    assert host.requests == []

    flows = hass.config_entries.flow
    (flow,) = entry.async_get_active_flows(hass, {"reauth"})
    dialog = Dialog(flows, TEXTS["config"], await flows.async_configure(flow["flow_id"]))
    assert (await dialog.submit(code=CODE))["reason"] == "reauth_successful"
    await until(lambda: host.sockets)
    assert entry.data["fingerprint"] == host.fingerprint.hex()


async def test_an_entry_moves_between_a_token_and_a_pairing(hass, engine, entry, host):
    for typed, there in [({"code": CODE}, host), ({"token": TOKEN}, engine)]:
        dialog = Dialog(hass.config_entries.flow, TEXTS["config"], await entry.start_reconfigure_flow(hass))
        assert (await dialog.submit(url=there.url, **typed))["reason"] == "reconfigure_successful"
        await hass.async_block_till_done()
        await until(lambda there=there: there.sockets)
        assert ("fingerprint" in entry.data) == (there is host)
