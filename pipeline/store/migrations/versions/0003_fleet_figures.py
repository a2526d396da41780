"""What the fleet's figures are answered from."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
