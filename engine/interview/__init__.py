"""The interview itself: pure and synchronous."""
