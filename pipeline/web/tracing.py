"""The page and the route that follow some words through a session's compactions."""

from fastapi import APIRouter

router = APIRouter()
