"""The page on which a Lights race is played."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
