from games.odds.estimates import Odds, estimate, settle_settings

__all__ = ["Odds", "estimate", "settle_settings"]
