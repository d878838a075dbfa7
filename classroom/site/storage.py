from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def create_compressor(self, **options: Any) -> Any:
        """Brotli would double the first start, and browsers take it only over HTTPS."""
        return super().create_compressor(use_brotli=False, **options)
