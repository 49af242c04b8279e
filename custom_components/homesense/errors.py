"""What can go wrong between here and the engine. Each error carries its own translation."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN


class EngineError(HomeAssistantError):
    """A request came to nothing. `code` names its message, and is what cards and forms are told."""

    code = "failed"

    def __init__(self, detail: str = "") -> None:
        self.detail = detail
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=self.code,
            translation_placeholders={"detail": detail},
        )


class AddressError(EngineError):
    """What was typed is no HTTP address."""

    code = "invalid_address"


class UnreachableError(EngineError):
    """Nothing answered in time."""

    code = "cannot_connect"


class GarbledError(EngineError):
    """Something answered, but not as the engine does."""

    code = "not_an_engine"


class TokenError(EngineError):
    """The engine does not accept the token."""

    code = "invalid_auth"


class CertificateError(TokenError):
    """The certificate is not the one that was pinned at pairing."""

    code = "certificate_changed"


class UntrustedError(EngineError):
    """No authority vouches for the certificate, and none is pinned."""

    code = "untrusted"


class NoTlsError(EngineError):
    """There is nothing to pair with, as the address speaks plain HTTP."""

    code = "no_tls"


class CodeOrTokenError(EngineError):
    """Both were given, or neither."""

    code = "code_or_token"


class CodeError(EngineError):
    """What was typed cannot be a pairing code."""

    code = "invalid_code"


class WrongCodeError(EngineError):
    """The engine does not accept the pairing code."""

    code = "wrong_code"


class ImpostorError(EngineError):
    """Whatever answered does not know the pairing code."""

    code = "impostor"


class EngineTooOldError(EngineError):
    """The engine does not yet speak this integration's schema."""

    code = "engine_too_old"


class EngineTooNewError(EngineError):
    """The engine no longer speaks this integration's schema."""

    code = "engine_too_new"


class RefusedError(EngineError, ServiceValidationError):
    """The request itself is at fault, so Home Assistant logs no traceback."""


class InvalidError(RefusedError):
    """A value is not acceptable."""

    code = "invalid"


class NotAllowedError(RefusedError):
    """The caller may not do that."""

    code = "not_allowed"


class NotFoundError(RefusedError):
    """There is no such room, sentinel or resident."""

    code = "not_found"


class ConflictError(RefusedError):
    """It cannot be done as things stand."""

    code = "conflict"


class NotSetUpError(RefusedError):
    """The integration has no running entry."""

    code = "not_loaded"


class AssistError(RefusedError):
    """A voice asked for more listening."""

    code = "assist_cannot_resume"


class NobodyError(RefusedError):
    """Neither a user nor an automation asked for more listening."""

    code = "login_needed"


class PersonTakenError(RefusedError):
    """A ward's person does not exist, or has a login."""

    code = "person_not_free"


class NoLoginError(RefusedError):
    """A carer's person does not exist, or has no login."""

    code = "person_without_login"


class AreaError(RefusedError):
    """The chosen area has been deleted."""

    code = "unknown_area"


class MediaError(RefusedError):
    """It is not a sound from one of Home Assistant's media sources."""

    code = "not_media"


class NoSpeechError(EngineError):
    """There is no text-to-speech engine to use, or it lacks the language."""

    code = "no_speech"


class NotYoursError(RefusedError):
    """Someone tried to choose another resident's room sensor."""

    code = "not_yours"
