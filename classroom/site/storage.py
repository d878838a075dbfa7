from functools import cache
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.url = cache(super().url)  # the manifest is read only once anyway

    def create_compressor(self, **options: Any) -> Any:
        """Brotli would double the first start, and browsers take it only over HTTPS."""
        return super().create_compressor(use_brotli=False, **options)
