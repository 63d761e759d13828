"""The ways a request is refused."""

from tools.errors import ReqlensError


class UnauthenticatedError(ReqlensError):
    code = "key_required"


class ForbiddenError(ReqlensError):
    code = "forbidden"


class NotFoundError(ReqlensError):
    code = "not_found"


class ConflictError(ReqlensError):
    """The request was fine, but not for the state that things are in now."""

    code = "conflict"


class InvalidError(ReqlensError):
    code = "invalid_request"


class TooLargeError(ReqlensError):
    code = "too_large"


class TooManyError(ReqlensError):
    """The same request may succeed after `retry_after` seconds."""

    def __init__(self, detail: str, *, code: str, retry_after: int) -> None:
        super().__init__(detail, code=code)
        self.retry_after = retry_after


class UnsupportedError(ReqlensError):
    code = "unsupported_format"
