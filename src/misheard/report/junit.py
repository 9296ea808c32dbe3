"""A gate's result as JUnit XML, a test case a check. CI pages are public, so callers' values appear only on request."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from misheard.analysis.gating import GateResult
from misheard.report.public import evidence_lines
from misheard.wording import printable

LISTED = 200  # slots or ids a check


def render(result: GateResult, *, show_values: bool = False) -> str:
    totals = {"tests": str(len(result.checks)), "failures": str(sum(not check.passed for check in result.checks))}
    suites = Element("testsuites", totals, name="misheard")
    suite = SubElement(suites, "testsuite", totals, name=printable(result.system), errors="0", skipped="0")
    properties = SubElement(suite, "properties")
    for field in result.conditions.__struct_fields__:
        SubElement(properties, "property", name=field, value=printable(getattr(result.conditions, field)))
    for check in result.checks:
        case = SubElement(suite, "testcase", classname="misheard.gate", name=printable(check.name), time="0")
        text = "\n".join([check.detail, *evidence_lines(check, show_values=show_values, most=LISTED)])
        if check.passed:
            SubElement(case, "system-out").text = text
        else:
            SubElement(case, "failure", message=check.detail).text = text
    SubElement(suite, "system-out").text = "\n".join(map(printable, result.notes))
    indent(suites)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(suites, encoding="unicode")}\n'
