import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dictionary", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Removal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("category_name", models.CharField(max_length=100)),
                ("apart", models.CharField(blank=True, max_length=300)),
                ("word", models.CharField(blank=True, max_length=60)),
                ("items", models.JSONField()),
                ("position", models.PositiveIntegerField()),
                ("deleted_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "category",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dictionary.category",
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="removals",
                        to="dictionary.wordlist",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
    ]
