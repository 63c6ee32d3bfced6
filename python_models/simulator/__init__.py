"""The ball models, and the engine that plays whole matches with them."""
