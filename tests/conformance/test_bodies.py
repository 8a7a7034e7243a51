from datetime import UTC, date, datetime, timedelta

import pytest


def test_complex_bodies(server):
    sdk = server.sdk("body-complex")
    models = sdk.package.models
    read = {}
    with sdk.package.capture_responses() as responses:
        for name in sdk.operations:
            if "_get" in name and name != "flattencomplex_getValid":
                read[name] = sdk.method(name)()
                if responses[-1].content:
                    assert read[name].to_dict() == responses[-1].json(), name

    fish = read["polymorphism_getValid"]
    kinds = [type(one) for one in (fish, *fish.siblings)]
    assert kinds == [models.Salmon, models.Shark, models.Sawshark, models.Goblinshark]
    assert read["basic_getNotProvided"] is None

    moment = datetime(2015, 5, 18, 11, 38, tzinfo=UTC)
    earliest = datetime.min.replace(tzinfo=UTC)
    duration = timedelta(days=123, hours=22, minutes=14, seconds=12.011)
    # The rest are sent back as they were read.
    bodies = {
        "basic_putValid": models.Basic(id=2, name="abc", color="Magenta"),
        "primitive_putDate": models.DateWrapper(field=date.min, leap=date(2016, 2, 29)),
        "primitive_putDateTime": models.DatetimeWrapper(
            field=earliest, now=moment.replace(hour=18)
        ),
        "primitive_putDateTimeRfc1123": models.Datetimerfc1123Wrapper(
            field=earliest, now=moment
        ),
        "primitive_putDuration": models.DurationWrapper(field=duration),
        "primitive_putByte": models.ByteWrapper(
            field=bytes.fromhex("fffefdfc00faf9f8f7f6")
        ),
        "polymorphism_putMissingDiscriminator": models.Salmon(
            location="alaska",
            iswild=True,
            species="king",
            length=1,
            siblings=fish.siblings,
        ),
        "readonlyproperty_putValid": models.ReadonlyObj(size=2),
    }
    for name in sdk.operations:
        if "_put" in name and name != "polymorphism_putValidMissingRequired":
            sdk.method(name)(
                body=bodies.get(name) or read[name.replace("_put", "_get")]
            )
    with pytest.raises(ValueError, match="birthday"):
        models.Shark(length=1)
    assert server.missed(r"^(get|put)Comp(lex|osed)") == set()
