from typing import Literal

from pydantic import BaseModel, Field


class SandboxConfig(BaseModel):
    sandbox_runner: Literal["auto", "docker", "embedded"] = Field(
        default="auto",
        description="Where code runs. `auto` is Docker once its image is built, else embedded Python.",
    )
    sandbox_seconds: float = Field(default=10, gt=0, le=60, description="The time limit of one submission.")
    sandbox_memory_mb: int = Field(default=256, ge=256, description="The memory limit of one submission.")
    sandbox_jobs: int = Field(
        default=2, ge=1, description="How many submissions run at once, on one CPU each."
    )
    sandbox_queue: int = Field(
        default=100, ge=0, description="How many submissions may wait; more are refused."
    )
    sandbox_pool: int = Field(
        default=2, ge=0, description="How many containers are kept started for each language in use."
    )
    sandbox_base_image: str = Field(
        default="debian:bookworm-slim",
        description="The Debian 12 image that `hotseat sandbox build` starts from.",
    )
    sandbox_runtime: str | None = Field(
        default=None,
        description="A Docker runtime other than the engine's default, such as gVisor's `runsc`.",
    )
