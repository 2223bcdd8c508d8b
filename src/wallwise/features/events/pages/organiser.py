"""The form that makes an event, and the page for the projector."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
