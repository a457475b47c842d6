"""The settings of the chat platforms."""

from pydantic import BaseModel, Field, SecretStr


class ChatConfig(BaseModel):
    discord_token: SecretStr | None = Field(None, description="The Discord bot's token.")
    slack_bot_token: SecretStr | None = Field(None, description="The Slack app's bot token (xoxb-…).")
    slack_app_token: SecretStr | None = Field(
        None, description="The Slack app's app-level token (xapp-…), for Socket Mode."
    )
    discord_api_url: str = Field(
        "https://discord.com/api/v10", description="Where Discord's API answers. It names the gateway."
    )
    slack_api_url: str = Field("https://slack.com/api/", description="Where Slack's API answers.")
