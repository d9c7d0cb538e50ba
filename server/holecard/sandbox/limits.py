"""What an agent may use. docs/teachers/sandbox.md lists these for people."""

BANK_SECONDS = 4.0
SECONDS_PER_DECISION = 0.05
LOAD_SECONDS = 6.0
LIBRARY_LOAD_SECONDS = 30.0
"""In place of that, once an agent imports an installed library other than NumPy."""
BUSY_MACHINE_SECONDS = 2.0
"""The most that one wait is stretched because other programs had the processor. A hang then still costs under 15 s."""
PATIENT_SECONDS = 30.0
"""In place of that, in a check or a goal. After it there is no verdict, and the agent is tried again."""
SCORING_SECONDS = 60
"""For all the questions of an exploitability goal, except those answered with fixed chances."""

WASM_SLOWNESS = 4
"""So many real seconds in WebAssembly count as one, since plain Python is three to four times slower there."""

MEMORY_MB = 512
LIBRARY_MB = 1024
"""More data for such an agent."""
RESIDENT_MB = 1024
"""In use by all of an agent's processes together."""
ADDRESS_SPACE_MB = 4096
FOLDER_MB = 164
FILES = 20_000
OPEN_FILES = 256
NEW_PROCESSES = 256

OUTPUT_BYTES = 1_000_000
"""For one decision."""
ANSWER_BYTES = 100_000

LOST_PROCESSES = 3
"""Lost processes, by time-out, exit, memory or flooding, that retire an agent."""
FAULTS_IN_A_ROW = 10
