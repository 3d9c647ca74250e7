"""Where to search, and whose pages to believe."""

from functools import cache

from pydantic import Field, HttpUrl
from pydantic_settings import BaseSettings, SettingsConfigDict

PUBLISHERS = {
    "coe.int": "Council of Europe",
    "dictionary.cambridge.org": "Cambridge Dictionary",
    "cambridgeenglish.org": "Cambridge English",
    "oxfordlearnersdictionaries.com": "Oxford Learner's Dictionaries",
    "britishcouncil.org": "British Council",
    "merriam-webster.com": "Merriam-Webster",
    "bbc.co.uk/learningenglish": "BBC Learning English",
    "owl.purdue.edu": "Purdue OWL",
}


class SearchSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PELLEH_SEARCH_", frozen=True, env_ignore_empty=True)

    url: HttpUrl | None = None
    publishers: dict[str, str] = Field(default=PUBLISHERS, min_length=1)
    """Names by domain, with a path if only part of the site counts. Where two disagree, the earlier is preferred."""
    seconds: float = Field(default=8, gt=0)


@cache
def search_settings() -> SearchSettings:
    return SearchSettings()
