"""An SDK's README, its reference pages, and the tests that run their examples."""
