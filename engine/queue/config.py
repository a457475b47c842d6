"""How much a deployment takes on. bot.settings inherits this, so it must stay cheap to import."""

from pydantic import BaseModel, Field


class LoadConfig(BaseModel):
    quiet_gap_seconds: float = Field(
        default=2.5, ge=0, le=20, description="How long to wait in chat for another piece of an answer."
    )
    max_interviews: int = Field(
        default=1000, ge=1, description="Chat interviews under way at once; newcomers then wait in a queue."
    )
    messages_per_minute: int = Field(default=60, ge=1, description="Messages and clicks from one person.")
    interviews_per_hour: int = Field(default=30, ge=1, description="Interviews that one person may start.")
