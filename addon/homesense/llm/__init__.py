"""A language model that the household's own Ollama serves."""

from homesense.llm.model import BadReplyError, LanguageModel, TooLongError, check

__all__ = ["BadReplyError", "LanguageModel", "TooLongError", "check"]
