from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0007_demo_version")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="has_leavers",
            field=models.BooleanField(
                default=False,
                help_text="Whether a seat or a link may be held by one who left its club.",
            ),
        ),
    ]
