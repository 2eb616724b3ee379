"""Properties of the codec and the state machines, on generated inputs."""

import contextlib
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from spec.wiretap import MODES, endpoints, messages, records, run, scenario, values

from tlsproof._native import spec

modes = st.sampled_from(MODES)
positions = st.integers(0, 2**16)


def opaque(floor=0):
    return st.binary(min_size=floor, max_size=floor + 32)


def fields(**strategies):
    return st.fixed_dictionaries(strategies)


def some(strategy):
    return st.lists(strategy, min_size=1, max_size=3)


def ordering(names):
    return st.lists(st.sampled_from(list(names)), min_size=1, unique=True)


u8, u16, u32 = (st.integers(0, 2**bits - 1) for bits in [8, 16, 32])
random = st.binary(min_size=32, max_size=32)
extensions = st.lists(fields(extension_type=u16, extension_data=opaque()), max_size=3)
STRUCTURES = {
    "ClientHello": fields(
        legacy_version=u16,
        random=random,
        legacy_session_id=opaque(),
        cipher_suites=some(u16),
        legacy_compression_methods=opaque(1),
        extensions=extensions,
    ),
    "ServerHello": fields(
        legacy_version=u16,
        random=random,
        legacy_session_id_echo=opaque(),
        cipher_suite=u16,
        legacy_compression_method=u8,
        extensions=extensions,
    ),
    "Certificate": fields(
        certificate_request_context=opaque(),
        certificate_list=some(fields(cert_data=opaque(1), extensions=extensions)),
    ),
    "CertificateRequest": fields(certificate_request_context=opaque(), extensions=extensions),
    "CertificateVerify": fields(algorithm=u16, signature=opaque()),
    "NewSessionTicket": fields(
        ticket_lifetime=u32,
        ticket_age_add=u32,
        ticket_nonce=opaque(),
        ticket=opaque(1),
        extensions=extensions,
    ),
    "KemEncapsulation": fields(certificate_request_context=opaque(), encapsulation=opaque()),
    "KeyShareClientHello": fields(client_shares=some(fields(group=u16, key_exchange=opaque(1)))),
    "OfferedPsks": fields(
        identities=some(fields(identity=opaque(1), obfuscated_ticket_age=u32)),
        binders=some(fields(binder=opaque(32))),
    ),
}
structures = st.one_of(st.tuples(st.just(name), value) for name, value in STRUCTURES.items())


def splice(data, position, removed, inserted):
    position %= len(data) + 1
    return data[:position] + inserted + data[position + removed :]


splices = st.tuples(positions, st.integers(0, 3), st.binary(max_size=3))


@cache
def recording(mode):
    return messages(run(mode)[0])


@given(structures)
def test_decoding_undoes_encoding(structure):
    name, value = structure
    assert spec.decode(name, spec.encode(name, value)) == value


@given(structures, splices)
def test_encoding_undoes_decoding(structure, change):
    data = splice(spec.encode(*structure), *change)
    for name in spec.STRUCTURES:
        try:
            value = spec.decode(name, data)
        except spec.Rejected:
            continue
        assert spec.encode(name, value) == data


@st.composite
def preferences(draw):
    return {
        "suites": draw(ordering(spec.SUITES)),
        "groups": draw(ordering(["X25519", "P-256", "ML-KEM-512", "X25519MLKEM768"])),
        "record_size": draw(st.sampled_from([7, 100, 2**14])),
        "record_padding": draw(st.integers(0, 9)),
        **{
            name: draw(st.booleans())
            for name in [
                "join_messages",
                "compatibility_mode",
                "cookie",
                "prefer_best_group",
                "early_data",
                "wait_for_server_finished",
            ]
        },
    }


@settings(max_examples=250)
@given(modes, preferences(), preferences(), st.booleans())
def test_compatible_peers_finish_and_all_that_finish_agree(mode, ours, theirs, compatible):
    base = scenario(mode)["client"]
    for own in [ours, theirs] if compatible else []:
        own["suites"] = list(dict.fromkeys(own["suites"] + base["suites"]))
        own["groups"] = list(dict.fromkeys(own["groups"] + base["groups"]))
    if mode == "optls.zero-rtt":  # Its early keys need a share in the stored key's group.
        ours |= {"groups": list(dict.fromkeys(["X25519", *ours["groups"]]))}
    for own in [ours, theirs] if base.get("quic") else []:
        own["suites"] = [suite for suite in own["suites"] if "CCM_8" not in suite] or base["suites"]
    client, server = run(mode, client=ours, server=theirs)
    if compatible:
        assert (client.failure, server.failure) == (None, None)
    if client.connected and server.connected:
        assert client.export("label", b"", 32) == server.export("label", b"", 32)
        own, other = (values(end, "secret", "key") for end in [client, server])
        for name in own.keys() & other.keys():
            # What a client derives for an offer that is refused is its own.
            assert own[name] == other[name] or name in {"xss", "early_secret"}, name
        assert server.take_data().startswith(b"data from the client")
    else:
        assert client.failure["name"] == server.failure["name"]


@settings(max_examples=400)
@given(modes, positions, splices)
def test_no_message_panics(mode, index, change):
    """A panic would surface as an exception that is not Aborted."""
    index %= len(recording(mode))
    sender, message = recording(mode)[index]
    receiver = endpoints(mode)[sender == "client"]
    changed = spec.encode(
        "Handshake", {"msg_type": message[0], "body": splice(message[4:], *change)}
    )
    earlier = [sent for own, sent in recording(mode)[:index] if own == sender]
    try:
        for sent in [*earlier, changed]:
            receiver.receive_message(sent)
    except spec.Aborted as error:
        assert error.alert == receiver.failure["alert"]
        # Given no packet, a QUIC server has no keys to answer with.
        assert receiver.take_output() or "quic" in mode
    spec.follow([*recording(mode)[:index], (sender, changed)], [], scenario(mode)["client"])


@given(modes, st.lists(st.binary(max_size=12).map(lambda tail: b"\x16\3\3\0" + tail) | st.binary()))
def test_no_bytes_panic_or_connect(mode, chunks):
    for endpoint in endpoints(mode):
        with contextlib.suppress(spec.Aborted):
            for chunk in chunks:
                endpoint.receive(chunk)
        assert not endpoint.connected


class Attacker(RuleBasedStateMachine):
    """Owns the network. Records go out one message each, so it can move single messages."""

    @initialize(mode=modes.filter(lambda mode: "quic" not in mode), steps=st.integers(0, 8))
    def start(self, mode, steps):
        self.ends = endpoints(mode, both={"join_messages": False})
        self.queues, self.seen, self.finished = ([], []), [], {}
        self.collect()
        for _ in range(steps):
            self.deliver(0 if self.queues[0] else 1)

    def collect(self):
        for index, end in enumerate(self.ends):
            self.queues[index].extend(sent := list(records(end.take_output())))
            self.seen += sent
            if end.connected:
                self.finished.setdefault(index, (end.transcript, end.export("label", b"", 32)))

    def inject(self, sender, data):
        with contextlib.suppress(spec.Aborted):
            self.ends[1 - sender].receive(data)
        self.collect()

    def take(self, sender):
        return self.queues[sender].pop(0) if self.queues[sender] else b""

    senders = st.integers(0, 1)

    @rule(sender=senders)
    def deliver(self, sender):
        self.inject(sender, self.take(sender))

    @rule(sender=senders)
    def drop(self, sender):
        self.take(sender)

    @rule(sender=senders)
    def reorder(self, sender):
        self.queues[sender].append(self.take(sender))

    @rule(sender=senders, index=positions)
    def replay_or_reflect(self, sender, index):
        self.inject(sender, self.seen[index % len(self.seen)])

    @rule(sender=senders, position=positions)
    def split(self, sender, position):
        whole = self.take(sender)
        middle = 5 + position % max(len(whole) - 5, 1)
        for part in [whole[5:middle], whole[middle:]]:
            self.inject(sender, whole[:3] + len(part).to_bytes(2) + part if part else b"")

    @rule(sender=senders, position=positions, mask=st.integers(1, 255))
    def alter(self, sender, position, mask):
        if whole := self.take(sender):
            position %= len(whole)
            self.inject(sender, splice(whole, position, 1, bytes([whole[position] ^ mask])))

    @precondition(lambda self: len(self.finished) == 2)
    @invariant()
    def both_ends_finished_alike(self):
        assert self.finished[0] == self.finished[1]

    def teardown(self):
        while hasattr(self, "ends") and any(self.queues):
            self.deliver(0 if self.queues[0] else 1)
        if len(getattr(self, "finished", ())) == 2:
            self.both_ends_finished_alike()


TestAttacker = Attacker.TestCase
TestAttacker.settings = settings(max_examples=300, stateful_step_count=4)


@settings(max_examples=150)
@given(modes, st.integers(0, 2), splices)
def test_an_attacker_with_the_handshake_keys_cannot_change_a_message(mode, offset, change):
    """Finished, and not only record protection, must bind the transcript."""
    client, server = ends = endpoints(mode)
    passed, target = [0, 0], change[0] % 6 + offset
    for _ in range(4):
        for index, role in enumerate(["client", "server"]):
            sent = [message for own, message in messages(ends[index]) if own == role]
            for message in sent[passed[index] :]:
                body = splice(message[4:], *change) if sum(passed) == target else message[4:]
                with contextlib.suppress(spec.Aborted):
                    ends[1 - index].receive_message(
                        spec.encode("Handshake", {"msg_type": message[0], "body": body})
                    )
                passed[index] += 1
    assert not (client.connected and server.connected) or client.transcript == server.transcript
