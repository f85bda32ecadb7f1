"""The one exception that reaches people as a message and not as a traceback."""


class UserError(Exception):
    """Something a person can put right. The message names the place and the cause."""


def without_markup(error: Exception) -> str:
    """Its message, less the backticks and `$.` that msgspec puts round names."""
    return str(error).replace("`", "").replace("$.", "")
