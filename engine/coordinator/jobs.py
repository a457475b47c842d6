"""The slow work that a step commits, and whose result comes back through the inbox."""

import asyncio

from engine.bank.schema import Track
from engine.coordinator import lineup
from engine.coordinator.scene import caller_of
from engine.coordinator.services import Services
from engine.interview.events import Job, JobDone
from engine.interview.state import State
from engine.report.facts import facts_of
from sandbox.model import Judgement, Program, Status


async def perform(services: Services, state: State, key: int) -> JobDone:
    job, panel, caller = state.jobs[key], services.panel, caller_of(state)
    if job.program and job.kind != "review":
        return await _run_code(services, state, key, job, job.program)
    if job.kind in ("record", "dispute"):
        round = state.rounds[job.round]
        strong = job.kind == "dispute" or round.question.track == Track.DESIGN
        grader = panel.recorder(caller, strong=strong) if panel else services.grader
        return JobDone(
            id=key, revision=round.revision, grade=await grader.grade(round.question, round.utterances)
        )
    if panel and job.kind == "advise":
        return JobDone(id=key, advice=await panel.advise(caller, facts_of(state)))
    if panel and job.kind == "write":
        return JobDone(id=key, question=await panel.write(caller, await lineup.commission(services, state)))
    if panel and (run := state.rounds[job.round].last_run):
        question = state.rounds[job.round].question
        return JobDone(
            id=key, review=await panel.review(caller, question, run.program, run.judgement, run.findings)
        )
    return JobDone(id=key)


async def _run_code(services: Services, state: State, key: int, job: Job, program: Program) -> JobDone:
    from sandbox.findings import find_issues

    sandbox, problem = services.sandbox, state.rounds[job.round].question.problem
    # Each kind queues apart, so that measuring growth never holds up the next submission's result.
    owner = f"{state.opened.person.tenant}/{state.opened.person.id}/{job.kind}"
    if problem is None:
        run = await sandbox.run(program, job.own_input, owner=owner)
        return JobDone(id=key, judgement=Judgement(**dict(run)))
    if job.kind == "try_out":
        return JobDone(id=key, judgement=await sandbox.try_out(program, problem, job.own_input, owner=owner))
    if job.kind == "growth":
        return JobDone(id=key, growth=await sandbox.growth(program, problem, owner=owner))
    judgement = await sandbox.judge(program, problem, owner=owner)
    is_readable = judgement.status not in (Status.COMPILE_ERROR, Status.NOT_RUN)
    findings = await asyncio.to_thread(find_issues, program) if is_readable else ()
    return JobDone(id=key, judgement=judgement, findings=findings)
