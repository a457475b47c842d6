"""The language-model settings. bot.settings inherits them, so this module must stay cheap to import."""

from pydantic import BaseModel, Field, SecretStr


class ModelConfig(BaseModel):
    model: str | None = Field(
        None, description="The language model. Without one, no model is called and nothing is sent."
    )
    cheap_model: str | None = Field(None, description="Writes new questions and probes, if not `model`.")
    strong_model: str | None = Field(None, description="Reviews code and grades designs, if not `model`.")
    vision_model: str | None = Field(
        None, description="A model that can see, for diagrams. Without one, images are not read."
    )
    transcription_model: str | None = Field(
        None, description="Turns voice messages into text. Without one, they are not heard."
    )
    transcription_base_url: str | None = Field(
        None, description="The transcription server, if it is not the one at OPENAI_BASE_URL."
    )
    transcription_api_key: SecretStr | None = Field(
        None, description="The key for that separate transcription server, if it needs one."
    )
    openai_api_key: SecretStr | None = Field(
        None, description="The model server's key. A local server needs none."
    )
    openai_base_url: str | None = Field(
        None, description="Any OpenAI-compatible server, such as http://localhost:11434/v1."
    )
    interviewer_timeout_seconds: float = Field(
        10, gt=0, le=60, description="How long a candidate waits for the model before a written probe."
    )
    model_timeout_seconds: float = Field(
        45, gt=0, le=60, description="How long any other model task may take, retries included."
    )
    model_concurrency: int = Field(16, ge=1, description="Model calls under way at once, in each process.")
    interview_token_budget: int = Field(60_000, ge=0, description="Tokens that one interview may spend.")
    user_daily_token_budget: int = Field(
        200_000, ge=0, description="Tokens that one person may spend in a day (UTC)."
    )
    server_daily_token_budget: int = Field(
        2_000_000, ge=0, description="Tokens that one server or workspace may spend in a day (UTC)."
    )
