"""The interviewer's stock lines. None of them praises or faults an answer: only the report does that."""

from engine.bank.schema import Depth
from engine.interview.options import Style

GREETING: dict[Style, str] = {
    "friendly": (
        "Hello, and welcome! I'm Hotseat, an automated interviewer. Think aloud, and ask me anything "
        "that's unclear."
    ),
    "neutral": (
        "I'm Hotseat, an automated interviewer. Answer as you would in a real interview, and ask if "
        "anything is unclear."
    ),
    "tough": "I'm Hotseat, an automated interviewer. Be precise and be brief: I will push on anything vague.",
}
BEFORE_PROBE: dict[Style, tuple[str, ...]] = {
    "friendly": (
        "Thanks.",
        "Okay, let's build on that.",
        "Let's stay with this a little.",
        "Thanks, one more thing.",
    ),
    "neutral": ("", "Okay.", ""),
    "tough": ("Be specific.", "I need more than that.", "Keep it tight."),
}
BEFORE_STRETCH: dict[Style, tuple[str, ...]] = {
    "friendly": ("Thanks. Let's take it a step further.", "Okay! Here's a twist."),
    "neutral": ("Let's take it further.", "Okay, a step further."),
    "tough": ("That was the easy part.", "Now the harder case."),
}
BEFORE_CHECK = "I want to be sure that I follow, so spell it out for me."
AFTER_QUOTE = "Let me build on that."
BEFORE_CHALLENGE: dict[Style, str] = {
    "friendly": "Let's test that together.",
    "neutral": "Let's test that.",
    "tough": "Defend that.",
}
MOVING_ON: dict[Style, tuple[str, ...]] = {
    "friendly": ("Thanks for talking that through. On to the next one.", "Thank you. Let's try another."),
    "neutral": ("Thanks. Let's move on.", "Okay, next question.", "That's enough on that one."),
    "tough": ("Moving on.", "Next."),
}
LEAVING_IT: dict[Style, str] = {
    "friendly": "No problem, that happens to everyone. We'll leave that one; the report will cover it.",
    "neutral": "That's all right, we'll leave that one. The report will cover it.",
    "tough": "We'll leave that one. It will be in the report.",
}
LET_IT_GO: dict[Style, str] = {"friendly": "That's fine.", "neutral": "All right.", "tough": "Noted."}
TAKE_YOUR_TIME: dict[Style, str] = {
    "friendly": "Of course, take your time.",
    "neutral": "Sure, take your time.",
    "tough": "Go ahead. The clock is running.",
}
CUT_RAMBLE = "Let me stop you there: that was long. Give me the next one in two sentences."

# For points that come with no probe of their own. They must give nothing away.
NEUTRAL_PROBES: dict[Depth, tuple[str, ...]] = {
    Depth.CONFIRM: (
        "What else matters here?",
        "Is there another side to this that you haven't mentioned?",
        "What would a colleague need to know that we haven't covered yet?",
        "If you had to add one more thing, what would it be?",
        "What have we left out?",
        "What else would you want to check or point out?",
    ),
    Depth.DETAIL: (
        "Can you take me through how that works, step by step?",
        "Why does that work?",
        "Can you make that concrete with an example?",
        "What is going on underneath there?",
    ),
    Depth.APPLY: (
        "What does that approach cost you, and when would you choose differently?",
        "Suppose everything here were a hundred times bigger. What would you worry about first?",
        "Where would you expect that to go wrong in production, and how would you notice?",
        "What is the strongest argument against what you just described?",
    ),
}
NEUTRAL_CHALLENGES = (
    "Take me through a concrete example. Does it hold?",
    "How would you convince a colleague who doubts it?",
    "Can you think of a case where that is not so?",
)
WRITE_IT = "Go ahead and write it. Send it in a code block when you're ready."
WAITING_FOR_CODE = (
    "Okay. Send the code when you have it.",
    "I'm following. I still need to see code for this one; say `skip` if you would rather move on.",
    "Let's see it in code now, even a first attempt.",
)
KEEP_CODING = ("Okay, keep going.", "Go on. Send the code when you have it.", "Understood. Carry on.")
FIX_WRONG_ANSWER = (
    "Walk through that input. What goes wrong, and how would you fix it?",
    "Trace this input by hand. Where does your code part from what you meant?",
    "What is different about this input? Send another version when you see it.",
)
FIX_ERROR = (
    "What causes that, and how would you fix it?",
    "Have a look at that message. What needs to change?",
    "Which line is that pointing at, and why?",
)
FIX_LIMIT = (
    "Where is all that going, and how would you avoid it?",
    "Is something growing or repeating that shouldn't?",
    "What would you change to bring that down?",
)

HELP = (
    "Just type your answer; code goes in a code block. You can also say `hint`, `skip`, `run` (try code "
    "without a score), `score`, `pause`, `resume` or `end`."
)
WHO = "I'm a program, not a person: Hotseat, an automated interviewer."
NO_ANSWERS_YET = (
    "I'll keep that for the report, which has the model answers. Say `hint` for a nudge, or `skip` "
    "to move on."
)
ASSUME = "That isn't specified. Make a sensible assumption, tell me what it is, and carry on."
YOUR_CALL = "That's your call. Tell me how you're reading the question, and answer that."
GO_AHEAD = "Go ahead whenever you're ready."
NO_MORE_HINTS = "I have no more hints for this one. Tell me what you have so far, or say `skip`."
LATE_PIECE = "Got that too; I've counted it with what you said before."
OVERTAKEN = "You sent that before you ended the interview, and it has only now reached me. I'll count it."
NUDGE = "We're past the time for this one. Send what you have, or say `hint` or `skip`."
STILL_THERE = "Are you still there? Send what you have, or say `hint`, `skip` or `pause`."
PAUSED = "Paused, and the clock is stopped. Say `resume` when you're ready."
PAUSED_BY_SILENCE = (
    "I've paused the interview and stopped the clock. Say `resume` to go on; otherwise I'll post "
    "your report in two hours."
)
PREPARING = "One moment, I'm preparing your first question."
STILL_QUEUED = "You're still in the queue. I'll start here when it's your turn."
ARCHIVING = "I'm archiving this thread. Post in it to open it again, or find the report under /progress."
OVER = "This interview is over. Start another whenever you like."
STALE_BUTTON = "That button belongs to an earlier question."
EDIT_TOO_LATE = "That question is closed, so the edit doesn't change its score."
IMAGE_NOT_READ = "I can't see images here, so that picture was not read. Please describe it in words."
NO_VOICE = (
    "I can't listen to voice messages here, because no transcription model is set up. Please type "
    "your answer."
)
FAREWELL = {
    "complete": "That's all my questions. Thank you.",
    "time": "That's our time. Thank you.",
    "asked": "Okay, we'll stop here.",
    "abandoned": "I haven't heard from you for a while, so I'm closing this interview.",
}
ASSUME_THE_REST = "Beyond that, make a sensible assumption and tell me what it is."
SKETCH = "That reads as a sketch, or as a language that I don't run, so I'll take it as your plan."
