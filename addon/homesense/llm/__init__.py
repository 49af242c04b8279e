"""A language model that the household's own Ollama serves."""

from homesense.llm.model import BadReplyError, LanguageModel, TooLongError, check
from homesense.llm.precedence import GaveWayError, precedence_at

__all__ = ["BadReplyError", "GaveWayError", "LanguageModel", "TooLongError", "check", "precedence_at"]
