"""How many tokens a caller may still spend. The ledger is shared, so every process sees the same sums."""

import time
from collections.abc import Awaitable, Callable

from engine.roles import ledger
from engine.roles.client.task import Failed
from engine.roles.config import ModelConfig
from engine.roles.model import Caller
from engine.store.database import Database

TenantBudget = Callable[[str], Awaitable[int | None]]


class Budgets:
    def __init__(self, config: ModelConfig, database: Database, tenant_budget: TenantBudget | None) -> None:
        self._config = config
        self._database = database
        self._tenant_budget = tenant_budget

    async def left(self, caller: Caller, needed: int) -> int:
        """Fails, naming the budget, if it is less than `needed`."""
        server_cap = self._config.server_daily_token_budget
        if self._tenant_budget and (chosen := await self._tenant_budget(caller.tenant)) is not None:
            server_cap = min(server_cap, chosen)
        spent = await ledger.spent(self._database, caller, time.time())
        left, name = min(
            (self._config.interview_token_budget - spent.interview, "This interview's token budget"),
            (self._config.user_daily_token_budget - spent.person_today, "Your token budget for today"),
            (server_cap - spent.tenant_today, "This server's token budget for today"),
        )
        if left < needed:
            raise Failed("budget", name)
        return left
