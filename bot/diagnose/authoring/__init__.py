"""Helps to write rules: drafts them and checks them."""
