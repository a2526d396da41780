"""Pages and routes about what fills a context, and what compacting cost."""

from fastapi import APIRouter

router = APIRouter()
