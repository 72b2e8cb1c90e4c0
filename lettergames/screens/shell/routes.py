"""Where each command leads. Screens are imported on first use, to keep the home screen quick."""

from lettergames.registry import GAMES, Lazy

# These open on top of whatever is showing.
OVER_THE_GAME = {
    "print": Lazy("screens.printing.print_screen:PrintScreen"),
    "settings": Lazy("screens.settings.settings_screen:SettingsScreen"),
    "statistics": Lazy("screens.players.statistics_screen:StatisticsScreen"),
    "tiles": Lazy("screens.wordsnap.tile_set_screen:TileSetScreen"),
}
# These close every screen but the home screen.
FROM_HOME = {
    "campaign": Lazy("screens.snake.campaign_screen:CampaignScreen"),
    "daily": Lazy("screens.snake.daily_screen:DailyScreen"),
    "caller": Lazy("screens.caller.caller_screen:CallerScreen"),
    "spelling": Lazy("screens.classes.spelling_screen:SpellingScreen"),
    "my_sheets": Lazy("screens.designer.library_screen:LibraryScreen"),
    "score_pad": Lazy("screens.wordsnap.score_pad.screen:ScorePadScreen"),
}
# These are functions that start a game with no set-up.
READY_GAMES = {
    "puzzle": Lazy("screens.wordsnap.modes:play_daily"),
    **{f"{game}_tutorial": entry.tutorial for game, entry in GAMES.items()},
}
