"""Which models are used, where they are kept, and whether they are there."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path
from pydantic_settings import BaseSettings, SettingsConfigDict

from pelleh_shared.course.terms import Dialect


class ModelFile(NamedTuple):
    repository: str
    name: str

    def under(self, folder: Path) -> Path:
        return folder / self.repository / self.name


AMERICAN = ModelFile("rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx")
BRITISH = ModelFile("rhasspy/piper-voices", "en/en_GB/cori/high/en_GB-cori-high.onnx")
VOICES = tuple(voice._replace(name=voice.name + ending) for voice in (AMERICAN, BRITISH) for ending in ("", ".json"))
WEIGHTS = ModelFile("facebook/wav2vec2-base-960h", "model.safetensors")
LETTERS = WEIGHTS._replace(name="vocab.json")


class SpeechSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PELLEH_SPEECH_", frozen=True)

    models: Path = user_cache_path("pelleh") / "speech"


@cache
def models_folder() -> Path:
    return SpeechSettings().models.expanduser()


@cache
def extra_is_installed() -> bool:
    return all(map(find_spec, ("piper", "huggingface_hub", "safetensors", "soundfile", "soxr")))


def can_speak() -> bool:
    return _present(VOICES)


def can_recognise() -> bool:
    return _present((WEIGHTS, LETTERS))


def voice_file(dialect: Dialect) -> Path:
    return (BRITISH if dialect == "british" else AMERICAN).under(models_folder())


def download(folder: Path) -> Iterator[Path]:
    """Yields each file once it is there. One that is complete already is not fetched again."""
    from huggingface_hub import hf_hub_download

    for file in (*VOICES, WEIGHTS, LETTERS):
        if not file.under(folder).exists():
            hf_hub_download(file.repository, file.name, local_dir=folder / file.repository)
        yield file.under(folder)


def _present(files: tuple[ModelFile, ...]) -> bool:
    return extra_is_installed() and all(file.under(models_folder()).exists() for file in files)
