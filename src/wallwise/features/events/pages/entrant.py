"""An event's page, for its players and for whoever watches."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
