"""Too Many Bones: an adventure of battles, walked turn by turn.

`game` is the way in. Below it, from the top down:

- `screen/` turns the state into regions and sheets, and `commands/` holds what a tap can ask.
- `battle` walks the phases, `turns` one turn, and `outcome` ends the day.
- `agenda` gathers the prompts of the moment from `triggers` and `skill_prompts`; `deeds` answers.
- `attacks`, `skills`, `damage` and `health` resolve a hit; `queue`, `meter` and `mat` place units.
- `state`, `units`, `profiles` and `gearlocs` are the data, and `company` is a saved party.
"""
