from django.db import models


class KeyFingerprint(models.Model):
    """Tells a server whether it holds the keys that this database was used with."""

    name = models.CharField(max_length=20, primary_key=True)
    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.name
