"""Traces and logs. Both carry ids and type names only, never what a person wrote."""

import logging
import traceback
from contextlib import AbstractContextManager

import orjson
from opentelemetry import trace
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from pelleh_shared.ids import now

_propagator = TraceContextTextMapPropagator()
_tracer = trace.get_tracer("pelleh")


def start_telemetry(service: str, otlp_endpoint: str | None) -> None:
    provider = TracerProvider(resource=Resource({"service.name": f"pelleh-{service}"}))
    if otlp_endpoint:
        # Imported late: protobuf costs memory and start-up time that most installations need not pay.
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter

        exporter = OTLPSpanExporter(f"{otlp_endpoint.rstrip('/')}/v1/traces")
        provider.add_span_processor(BatchSpanProcessor(exporter, schedule_delay_millis=1000))
    trace.set_tracer_provider(provider)
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(service))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)


def span(name: str, parent: str | None = None, kind: str = "INTERNAL") -> AbstractContextManager[trace.Span]:
    """A span that continues the given `traceparent`. Exceptions stay out of it, since their text may quote a person."""
    context = _propagator.extract({"traceparent": parent}) if parent else None
    return _tracer.start_as_current_span(
        name, context, trace.SpanKind[kind], record_exception=False, set_status_on_exception=False
    )


def traceparent() -> str:
    carrier: dict[str, str] = {}
    _propagator.inject(carrier)
    return carrier.get("traceparent", "")


def tag_cycle(cycle: str) -> None:
    trace.get_current_span().set_attribute("pelleh.cycle", cycle)


class JsonLines(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": now(),
            "level": record.levelname,
            "service": self._service,
            "message": record.getMessage(),
            "trace_id": trace.format_trace_id(trace.get_current_span().get_span_context().trace_id),
        }
        if record.exc_info and record.exc_info[0]:
            # The type and the frames, without the exception's text.
            line["error"] = record.exc_info[0].__name__
            line["frames"] = [f"{f.filename}:{f.lineno} {f.name}" for f in traceback.extract_tb(record.exc_info[2])]
        return orjson.dumps(line).decode()
