--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: admin_invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.admin_invitations (
    code_hash text NOT NULL
);


--
-- Name: bulletins; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.bulletins (
    node text NOT NULL,
    number integer NOT NULL,
    at bigint NOT NULL,
    changes json NOT NULL
);


--
-- Name: card_sets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.card_sets (
    hash text NOT NULL,
    game text NOT NULL,
    cards json NOT NULL
);


--
-- Name: commits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.commits (
    match_id text NOT NULL,
    number integer NOT NULL,
    first_seq integer NOT NULL,
    at bigint NOT NULL,
    node text NOT NULL,
    cause json NOT NULL,
    events json NOT NULL,
    prompt json,
    wake_at bigint
);


--
-- Name: disputes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.disputes (
    id text NOT NULL,
    match_id text NOT NULL,
    chain integer NOT NULL,
    seq integer NOT NULL,
    seat integer NOT NULL,
    user_id text NOT NULL,
    text text NOT NULL,
    at bigint NOT NULL,
    finding text,
    urgency bigint,
    claimed_by text,
    claimed_until bigint,
    verdict_id text
);


--
-- Name: handovers; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.handovers (
    match_id text NOT NULL,
    asked_by integer,
    at bigint NOT NULL
);


--
-- Name: heartbeats; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.heartbeats (
    node text NOT NULL,
    started_at bigint NOT NULL,
    seen_at bigint NOT NULL,
    is_on_kafka boolean NOT NULL,
    audience_version integer NOT NULL,
    audience json NOT NULL
);


--
-- Name: match_seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_seats (
    match_id text NOT NULL,
    seat integer NOT NULL,
    user_id text,
    bot text,
    game text NOT NULL,
    listed boolean NOT NULL,
    started_at bigint NOT NULL,
    place integer,
    won boolean,
    departure text,
    left_ranked_at bigint,
    result_number integer,
    rating_before integer,
    rating_after integer
);


--
-- Name: matches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.matches (
    id text NOT NULL,
    table_id text NOT NULL,
    game text NOT NULL,
    rules_version integer NOT NULL,
    card_set text NOT NULL,
    seed text NOT NULL,
    commitment text NOT NULL,
    nonces json NOT NULL,
    clock json NOT NULL,
    ranked boolean NOT NULL,
    visibility text NOT NULL,
    started_at bigint NOT NULL,
    ended_at bigint,
    rated text,
    result_number integer,
    pair text,
    finish json,
    voided boolean DEFAULT false NOT NULL
);


--
-- Name: measures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.measures (
    id text NOT NULL,
    kind text NOT NULL,
    by_id text NOT NULL,
    at bigint NOT NULL,
    note text NOT NULL,
    user_id text,
    match_id text,
    table_id text,
    until bigint,
    former_name text,
    former_key text,
    reversed_at bigint
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id bigint NOT NULL,
    table_id text NOT NULL,
    user_id text NOT NULL,
    at bigint NOT NULL,
    text text,
    reaction text,
    audience_of text,
    hidden_by text
);


--
-- Name: messages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);


--
-- Name: migrations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: migrations_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.migrations_id_seq OWNED BY public.migrations.id;


--
-- Name: moderation_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.moderation_log (
    id bigint NOT NULL,
    at bigint NOT NULL,
    by_id text NOT NULL,
    action text NOT NULL,
    subject json NOT NULL
);


--
-- Name: moderation_log_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.moderation_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.moderation_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: nodes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nodes (
    id text NOT NULL,
    started_at bigint NOT NULL
);


--
-- Name: observations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.observations (
    id bigint NOT NULL,
    match_id text NOT NULL,
    kind text NOT NULL,
    seat integer,
    node text NOT NULL,
    at bigint NOT NULL,
    ms integer NOT NULL
);


--
-- Name: observations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.observations ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.observations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    match_id text NOT NULL,
    number integer NOT NULL,
    node text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: outbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: queue_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.queue_entries (
    user_id text NOT NULL,
    game text NOT NULL,
    rating integer NOT NULL,
    joined_at bigint NOT NULL,
    table_id text
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    user_id text NOT NULL,
    game text NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer NOT NULL,
    provisional boolean NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    last_played_at bigint NOT NULL,
    statistics json NOT NULL
);


--
-- Name: records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.records (
    match_id text NOT NULL,
    document text NOT NULL
);


--
-- Name: refolds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refolds (
    game text NOT NULL,
    from_index integer NOT NULL
);


--
-- Name: refused_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refused_attempts (
    id bigint NOT NULL,
    match_id text NOT NULL,
    seat integer NOT NULL,
    command_id text NOT NULL,
    prompt text NOT NULL,
    command json NOT NULL,
    node text NOT NULL,
    arrived_at bigint NOT NULL,
    outcome text NOT NULL,
    rule text,
    judged_at_seq integer NOT NULL,
    open_prompt text,
    CONSTRAINT refused_attempts_outcome_check CHECK ((outcome = ANY (ARRAY['stale'::text, 'illegal'::text])))
);


--
-- Name: refused_attempts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.refused_attempts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.refused_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: remarks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.remarks (
    match_id text NOT NULL,
    seat integer NOT NULL,
    number integer NOT NULL,
    after_seq integer NOT NULL,
    at bigint NOT NULL,
    line text,
    text text,
    hidden_by text
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    id bigint NOT NULL,
    reporter_id text NOT NULL,
    user_id text NOT NULL,
    table_id text NOT NULL,
    message_id bigint NOT NULL,
    note text,
    evidence json NOT NULL,
    at bigint NOT NULL,
    closed_at bigint
);


--
-- Name: reports_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.reports ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: rescues; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rescues (
    match_id text NOT NULL,
    seq integer NOT NULL,
    by_id text NOT NULL,
    of_id text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    id text NOT NULL,
    user_id text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: signing_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signing_keys (
    number integer NOT NULL,
    public_key text NOT NULL,
    secret_key text NOT NULL
);


--
-- Name: table_members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.table_members (
    table_id text NOT NULL,
    user_id text NOT NULL,
    waiting_since bigint
);


--
-- Name: table_seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.table_seats (
    table_id text NOT NULL,
    seat integer NOT NULL,
    user_id text,
    bot text,
    nonce text,
    ready boolean NOT NULL,
    taken_at bigint NOT NULL
);


--
-- Name: tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tables (
    id text NOT NULL,
    game text NOT NULL,
    seat_count integer NOT NULL,
    host_id text,
    card_set text NOT NULL,
    clock json NOT NULL,
    untimed_when_alone boolean NOT NULL,
    visibility text NOT NULL,
    key text NOT NULL,
    ranked boolean NOT NULL,
    ready_by bigint,
    seed text NOT NULL,
    commitment text NOT NULL,
    match_id text,
    last_match_id text,
    touched_at bigint NOT NULL
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id text NOT NULL,
    name text NOT NULL,
    name_key text,
    password_hash text,
    recovery_hash text,
    created_at bigint NOT NULL,
    role text DEFAULT 'player'::text NOT NULL
);


--
-- Name: migrations id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations ALTER COLUMN id SET DEFAULT nextval('public.migrations_id_seq'::regclass);


--
-- Data for Name: admin_invitations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: bulletins; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 1, 1798184313447, '["me ky6cprmcfuu75ev7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 2, 1798184313455, '["sessions ky6cprmcfuu75ev7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 3, 1798184314868, '["me ugz58ehsyeutyk9j"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 4, 1798184314873, '["sessions ugz58ehsyeutyk9j"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 5, 1798184314990, '["me pjp4k9ym5twqshmf"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 6, 1798184314993, '["sessions pjp4k9ym5twqshmf"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 7, 1798184315511, '["me s8tymccq4sbr63cd"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 8, 1798184315513, '["sessions s8tymccq4sbr63cd"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 9, 1798184315736, '["me emvjy9cvn737rn3c"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 10, 1798184315744, '["sessions emvjy9cvn737rn3c"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 11, 1798184316757, '["sessions ky6cprmcfuu75ev7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 12, 1798184319014, '["me kqtf7mbqzvzxdyp7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 13, 1798184319017, '["sessions kqtf7mbqzvzxdyp7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 14, 1798184319606, '["me t3kq6qtwbqb9wga7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 15, 1798184319609, '["sessions t3kq6qtwbqb9wga7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 16, 1798184319632, '["me kqtf7mbqzvzxdyp7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 17, 1798184319698, '["me t3kq6qtwbqb9wga7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 18, 1798184319699, '["sessions t3kq6qtwbqb9wga7"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 19, 1798184319700, '["me t3kq6qtwbqb9wga7","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 20, 1798184319750, '["me ugz58ehsyeutyk9j","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 21, 1798184319771, '["me emvjy9cvn737rn3c","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 22, 1798184319816, '["me pjp4k9ym5twqshmf","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 23, 1798184319844, '["me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 24, 1798184319888, '["me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 25, 1798184319935, '["table r73qm3zez9es5s9n","me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 26, 1798184319971, '["table r73qm3zez9es5s9n","me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 27, 1798184320002, '["table r73qm3zez9es5s9n","me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 28, 1798184320092, '["table r73qm3zez9es5s9n","me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 29, 1798184339011, '["me s8tymccq4sbr63cd","me ugz58ehsyeutyk9j","me pjp4k9ym5twqshmf","me emvjy9cvn737rn3c","results","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 30, 1798184339143, '["table r73qm3zez9es5s9n"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 31, 1798184339394, '["voids","table r73qm3zez9es5s9n","me s8tymccq4sbr63cd","me ugz58ehsyeutyk9j","me pjp4k9ym5twqshmf","me emvjy9cvn737rn3c"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 32, 1798184339501, '["me ugz58ehsyeutyk9j","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 33, 1798184339526, '["me emvjy9cvn737rn3c","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 34, 1798184339546, '["me pjp4k9ym5twqshmf","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 35, 1798184339569, '["me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 36, 1798184339591, '["me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 37, 1798184339645, '["table xynpa45b5fcwspme","me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 38, 1798184339685, '["table xynpa45b5fcwspme","me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 39, 1798184339712, '["table xynpa45b5fcwspme","me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 40, 1798184339816, '["table xynpa45b5fcwspme","me ugz58ehsyeutyk9j","me emvjy9cvn737rn3c","me pjp4k9ym5twqshmf","me s8tymccq4sbr63cd","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 41, 1798184348623, '["me ugz58ehsyeutyk9j","me s8tymccq4sbr63cd","me pjp4k9ym5twqshmf","me emvjy9cvn737rn3c","results","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 42, 1798184348800, '["table xynpa45b5fcwspme"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 43, 1798184348914, '["table 66czmw9p3gs3546m","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 44, 1798184348998, '["table 66czmw9p3gs3546m","me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 45, 1798184349068, '["chat 66czmw9p3gs3546m"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 46, 1798184349102, '["chat 66czmw9p3gs3546m"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 47, 1798184349152, '["remarks 23guysuu58568say"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 48, 1798184349189, '["audience-chat 23guysuu58568say"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 49, 1798184353300, '["me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4","results","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 50, 1798184353395, '["table 66czmw9p3gs3546m"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 51, 1798184353650, '["table u68gfegzkgfnth3a"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 52, 1798184353720, '["table u68gfegzkgfnth3a"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 53, 1798184353787, '["table u68gfegzkgfnth3a"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 54, 1798184353895, '["table u68gfegzkgfnth3a","me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 55, 1798184353958, '["chat u68gfegzkgfnth3a"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 56, 1798184353979, '["chat u68gfegzkgfnth3a"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 57, 1798184354014, '["remarks mvaz9vfnu32ufzqn"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 58, 1798184354026, '["audience-chat mvaz9vfnu32ufzqn"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 59, 1798184358072, '["me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4","results"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 60, 1798184358148, '["table u68gfegzkgfnth3a"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 61, 1798184358226, '["table 4um34xfhmx3zw3wv","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 62, 1798184358327, '["table 4um34xfhmx3zw3wv","me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 63, 1798184358395, '["chat 4um34xfhmx3zw3wv"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 64, 1798184358426, '["chat 4um34xfhmx3zw3wv"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 65, 1798184358457, '["remarks kfkdgmkz5a7waw34"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 66, 1798184358480, '["audience-chat kfkdgmkz5a7waw34"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 67, 1798184360872, '["me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4","results","listings"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 68, 1798184360985, '["table 4um34xfhmx3zw3wv"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 69, 1798184361145, '["table a4nkj3767tba6uq5"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 70, 1798184361206, '["table a4nkj3767tba6uq5"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 71, 1798184361249, '["table a4nkj3767tba6uq5"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 72, 1798184361337, '["table a4nkj3767tba6uq5","me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 73, 1798184361391, '["chat a4nkj3767tba6uq5"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 74, 1798184361410, '["chat a4nkj3767tba6uq5"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 77, 1798184364393, '["me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4","results"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 75, 1798184361440, '["remarks s6hffgk6nybcg6vk"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 76, 1798184361496, '["audience-chat s6hffgk6nybcg6vk"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 78, 1798184364454, '["table a4nkj3767tba6uq5"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 79, 1798184364533, '["table dj7k57svvp984sq4"]');
INSERT INTO public.bulletins VALUES ('ddn2sqb5gq35u8g6', 80, 1798184364561, '["table dj7k57svvp984sq4","me ugz58ehsyeutyk9j","me 3sqbvkruxp9y4cn4"]');


--
-- Data for Name: card_sets; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.card_sets VALUES ('3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', 'popcorn', '[{"id":"salted","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Salted","pl":"Słony","pt":"Salgada"},"fromRulebook":["name","kind"]},{"id":"caramel","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Caramel","pl":"Karmelowy","pt":"Caramelo"},"fromRulebook":["name","kind"]},{"id":"butter","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Butter","pl":"Maślany","pt":"Manteiga"},"fromRulebook":[]},{"id":"cheese","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Cheese","pl":"Serowy","pt":"Queijo"},"fromRulebook":[]},{"id":"chilli","kind":"flavour","count":4,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Chilli","pl":"Chili","pt":"Pimenta"},"fromRulebook":[]},{"id":"chocolate","kind":"flavour","count":4,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Chocolate","pl":"Czekoladowy","pt":"Chocolate"},"fromRulebook":[]},{"id":"truffle","kind":"flavour","count":3,"points":2,"effect":null,"recipe":[],"answers":null,"names":{"en":"Truffle","pl":"Truflowy","pt":"Trufa"},"fromRulebook":["name","kind"]},{"id":"mega-portion","kind":"vip","count":3,"points":2,"effect":"fill","recipe":[],"answers":null,"names":{"en":"Mega Portion","pl":"Mega Porcja","pt":"Mega Porção"},"fromRulebook":["name"]},{"id":"golden-kernel","kind":"vip","count":1,"points":1,"effect":"rare-flavour","recipe":[],"answers":null,"names":{"en":"Golden Kernel","pl":"Złote Ziarno","pt":"Grão de Ouro"},"fromRulebook":[]},{"id":"backstage-pass","kind":"vip","count":1,"points":0,"effect":"salvage","recipe":[],"answers":null,"names":{"en":"Backstage Pass","pl":"Wejściówka za Kulisy","pt":"Passe dos Bastidores"},"fromRulebook":[]},{"id":"burnt-popcorn","kind":"attack","count":5,"points":0,"effect":"burn","recipe":[],"answers":null,"names":{"en":"Burnt Popcorn","pl":"Przypalony Popcorn","pt":"Pipoca Queimada"},"fromRulebook":["name","kind","effect"]},{"id":"seat-kick","kind":"attack","count":4,"points":0,"effect":"spill","recipe":[],"answers":null,"names":{"en":"Seat Kick","pl":"Kopnięcie w Fotel","pt":"Chute na Poltrona"},"fromRulebook":["name","kind"]},{"id":"sticky-fingers","kind":"attack","count":3,"points":0,"effect":"steal","recipe":[],"answers":null,"names":{"en":"Sticky Fingers","pl":"Lepkie Palce","pt":"Mão Leve"},"fromRulebook":[]},{"id":"butter-extinguisher","kind":"defence","count":3,"points":0,"effect":"extinguish","recipe":[],"answers":null,"names":{"en":"Butter Extinguisher","pl":"Maślana Gaśnica","pt":"Extintor de Manteiga"},"fromRulebook":["name","kind","effect"]},{"id":"butter-smear","kind":"defence","count":3,"points":0,"effect":"deflect","recipe":[],"answers":null,"names":{"en":"Butter Smear","pl":"Przesmarowanie Masłem","pt":"Untada de Manteiga"},"fromRulebook":["name","kind","effect"]},{"id":"drizzle","kind":"action","count":2,"points":1,"effect":"top","recipe":[],"answers":null,"names":{"en":"Drizzle","pl":"Polewa","pt":"Calda"},"fromRulebook":["name","kind"]},{"id":"sprinkles","kind":"action","count":2,"points":1,"effect":"top","recipe":[],"answers":null,"names":{"en":"Sprinkles","pl":"Posypka","pt":"Granulado"},"fromRulebook":["name","kind"]},{"id":"dig-the-popper","kind":"action","count":3,"points":0,"effect":"dig","recipe":[],"answers":null,"names":{"en":"Dig Through the Popper","pl":"Przekop Maszynę Prażącą","pt":"Revirar a Pipoqueira"},"fromRulebook":["name","kind"]},{"id":"ushers-broom","kind":"action","count":3,"points":0,"effect":"sweep","recipe":[],"answers":null,"names":{"en":"Usher''s Broom","pl":"Miotła Biletera","pt":"Vassoura do Lanterninha"},"fromRulebook":[]},{"id":"hands-off","kind":"veto","count":5,"points":0,"effect":null,"recipe":[],"answers":null,"names":{"en":"Hands Off!","pl":"ŁAPY PRECZ!","pt":"Tira a Mão!"},"fromRulebook":["name","kind","effect"]},{"id":"oh-come-on","kind":"counter","count":3,"points":0,"effect":null,"recipe":[],"answers":"hands-off","names":{"en":"Oh, Come On!","pl":"NO WEEEŹ!","pt":"Ah, Qual É!"},"fromRulebook":["name","kind","effect"]},{"id":"not-in-this-cinema","kind":"veto","count":5,"points":0,"effect":null,"recipe":[],"answers":null,"names":{"en":"Not in This Cinema!","pl":"NIE W TYM KINIE!","pt":"Neste Cinema Não!"},"fromRulebook":["name","kind","effect"]},{"id":"yes-in-this-one","kind":"counter","count":3,"points":0,"effect":null,"recipe":[],"answers":"not-in-this-cinema","names":{"en":"Yes, in This One!","pl":"A WŁAŚNIE, ŻE W TYM!","pt":"Neste Cinema Sim!"},"fromRulebook":["name","kind","effect"]},{"id":"salted-caramel","kind":"fusion","count":2,"points":3,"effect":"steal","recipe":["salted","caramel"],"answers":null,"names":{"en":"Salted Caramel","pl":"Solony Karmel","pt":"Caramelo Salgado"},"fromRulebook":["name","kind","recipe"]},{"id":"fudge","kind":"fusion","count":2,"points":3,"effect":"stall","recipe":["caramel","chocolate"],"answers":null,"names":{"en":"Fudge","pl":"Krówka","pt":"Doce de Leite"},"fromRulebook":[]},{"id":"aztec-fire","kind":"fusion","count":2,"points":3,"effect":"scatter","recipe":["chocolate","chilli"],"answers":null,"names":{"en":"Aztec Fire","pl":"Ogień Azteków","pt":"Fogo Asteca"},"fromRulebook":[]},{"id":"nacho","kind":"fusion","count":2,"points":3,"effect":"spill","recipe":["chilli","cheese"],"answers":null,"names":{"en":"Nacho","pl":"Nacho","pt":"Nacho"},"fromRulebook":[]},{"id":"truffle-cheese","kind":"fusion","count":2,"points":4,"effect":"peek","recipe":["cheese","truffle"],"answers":null,"names":{"en":"Truffle Cheese","pl":"Ser Truflowy","pt":"Queijo Trufado"},"fromRulebook":[]},{"id":"truffle-butter","kind":"fusion","count":2,"points":4,"effect":"swap","recipe":["truffle","butter"],"answers":null,"names":{"en":"Truffle Butter","pl":"Masło Truflowe","pt":"Manteiga Trufada"},"fromRulebook":[]},{"id":"cinema-classic","kind":"fusion","count":2,"points":3,"effect":"bounce","recipe":["butter","salted"],"answers":null,"names":{"en":"Cinema Classic","pl":"Kinowy Klasyk","pt":"Clássica do Cinema"},"fromRulebook":[]}]');
INSERT INTO public.card_sets VALUES ('2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', 'happy-hour', '[{"id":"pizza","kind":"main","count":3,"points":2,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"effect":"banquet","names":{"en":"Pizza","pl":"Pizza","pt":"Pizza"},"fromRulebook":["name","kind","effect"]},{"id":"feijoada","kind":"main","count":3,"points":4,"damage":{"heart":1,"liver":0,"stomach":2,"star":1},"effect":null,"names":{"en":"Feijoada","pl":"Feijoada","pt":"Feijoada"},"fromRulebook":[]},{"id":"picanha","kind":"main","count":3,"points":3,"damage":{"heart":2,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Picanha Steak","pl":"Stek Picanha","pt":"Picanha"},"fromRulebook":[]},{"id":"x-tudo","kind":"main","count":3,"points":4,"damage":{"heart":2,"liver":1,"stomach":1,"star":0},"effect":null,"names":{"en":"Everything Burger","pl":"Burger ze Wszystkim","pt":"X-Tudo"},"fromRulebook":[]},{"id":"figado-acebolado","kind":"main","count":3,"points":3,"damage":{"heart":0,"liver":1,"stomach":0,"star":1},"effect":null,"names":{"en":"Liver and Onions","pl":"Wątróbka z Cebulą","pt":"Fígado Acebolado"},"fromRulebook":[]},{"id":"calabresa","kind":"portion","count":4,"points":2,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Calabresa Sausage","pl":"Kiełbasa Calabresa","pt":"Calabresa"},"fromRulebook":["name","kind","effect"]},{"id":"pastel","kind":"portion","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Fried Pastel","pl":"Smażony Pastel","pt":"Pastel"},"fromRulebook":["name","kind","effect"]},{"id":"bacon","kind":"side","count":4,"points":1,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":"irresistible","names":{"en":"Bacon","pl":"Boczek","pt":"Bacon"},"fromRulebook":["name","kind","effect"]},{"id":"batata-frita","kind":"side","count":4,"points":1,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Chips","pl":"Frytki","pt":"Batata Frita"},"fromRulebook":[]},{"id":"farofa","kind":"side","count":4,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Farofa","pl":"Farofa","pt":"Farofa"},"fromRulebook":[]},{"id":"torresmo","kind":"side","count":3,"points":2,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Pork Scratchings","pl":"Skwarki","pt":"Torresmo"},"fromRulebook":[]},{"id":"pimenta","kind":"side","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":0,"star":1},"effect":null,"names":{"en":"Hot Sauce","pl":"Ostry Sos","pt":"Pimenta"},"fromRulebook":[]},{"id":"ovo-colorido","kind":"side","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Pickled Egg","pl":"Jajko Marynowane","pt":"Ovo Colorido"},"fromRulebook":[]},{"id":"vinagrete","kind":"side","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Vinaigrette","pl":"Winegret","pt":"Vinagrete"},"fromRulebook":[]},{"id":"cerveja","kind":"drink","count":6,"points":1,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"effect":null,"names":{"en":"Beer","pl":"Piwo","pt":"Cerveja"},"fromRulebook":[]},{"id":"caipirinha","kind":"drink","count":4,"points":2,"damage":{"heart":0,"liver":2,"stomach":0,"star":0},"effect":null,"names":{"en":"Caipirinha","pl":"Caipirinha","pt":"Caipirinha"},"fromRulebook":[]},{"id":"cachaca","kind":"drink","count":3,"points":3,"damage":{"heart":0,"liver":3,"stomach":0,"star":0},"effect":null,"names":{"en":"Cachaça","pl":"Cachaça","pt":"Cachaça"},"fromRulebook":[]},{"id":"refrigerante","kind":"drink","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Fizzy Drink","pl":"Oranżada","pt":"Refrigerante"},"fromRulebook":[]},{"id":"pudim","kind":"dessert","count":4,"points":1,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"effect":null,"names":{"en":"Flan","pl":"Pudim","pt":"Pudim"},"fromRulebook":[]},{"id":"brigadeiro","kind":"dessert","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Brigadeiro","pl":"Brigadeiro","pt":"Brigadeiro"},"fromRulebook":[]},{"id":"doce-de-ameixa","kind":"dessert","count":3,"points":2,"damage":{"heart":0,"liver":0,"stomach":0,"star":1},"effect":null,"names":{"en":"Prune Compote","pl":"Kompot Śliwkowy","pt":"Doce de Ameixa"},"fromRulebook":[]},{"id":"water","kind":"water","count":5,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Water","pl":"Woda","pt":"Água"},"fromRulebook":["name","kind","effect"]},{"id":"friend","kind":"friend","count":4,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Can I Bring a Friend?","pl":"Mogę Kogoś Zabrać?","pt":"Posso Chamar um(a) Amigo(a)?"},"fromRulebook":["name","kind","effect"]},{"id":"salad","kind":"salad","count":6,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Salad","pl":"Sałatka","pt":"Salada"},"fromRulebook":["name","kind","effect"]},{"id":"vomitol","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":"purge","names":{"en":"Vomitol","pl":"Vomitol","pt":"Vomitol"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"figonovon","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":2,"star":0},"effect":"shield-liver","names":{"en":"Figonovon","pl":"Figonovon","pt":"Figonovon"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"buscazia","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":"shield-heart","names":{"en":"Buscazia","pl":"Buscazia","pt":"Buscazia"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"broxantol","kind":"remedy","count":1,"points":0,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":"shield-stomach","names":{"en":"Broxantol","pl":"Broxantol","pt":"Broxantol"},"fromRulebook":["name","kind","count","effect","damage"]}]');


--
-- Data for Name: commits; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 0, 1, 1798184320039, 'ddn2sqb5gq35u8g6', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":4,"clock":{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25},"ranked":true},{"type":"DeckShuffled","count":80,"cards":["chilli","mega-portion","chilli","seat-kick","not-in-this-cinema","oh-come-on","salted","ushers-broom","burnt-popcorn","cheese","salted","butter-smear","burnt-popcorn","chocolate","chilli","not-in-this-cinema","sprinkles","caramel","hands-off","chilli","cheese","butter","butter-smear","butter-smear","salted","butter","caramel","burnt-popcorn","salted","butter-extinguisher","mega-portion","hands-off","oh-come-on","caramel","hands-off","truffle","sticky-fingers","mega-portion","hands-off","dig-the-popper","yes-in-this-one","butter","chocolate","hands-off","burnt-popcorn","golden-kernel","not-in-this-cinema","oh-come-on","chocolate","sprinkles","seat-kick","ushers-broom","ushers-broom","truffle","chocolate","dig-the-popper","drizzle","backstage-pass","not-in-this-cinema","butter","truffle","burnt-popcorn","sticky-fingers","dig-the-popper","butter","caramel","cheese","butter-extinguisher","caramel","drizzle","butter-extinguisher","salted","cheese","seat-kick","not-in-this-cinema","sticky-fingers","cheese","yes-in-this-one","yes-in-this-one","seat-kick"]},{"type":"HandDealt","seat":0,"count":5,"cards":["chilli","chilli","mega-portion","not-in-this-cinema","seat-kick"]},{"type":"HandDealt","seat":1,"count":5,"cards":["burnt-popcorn","cheese","oh-come-on","salted","ushers-broom"]},{"type":"HandDealt","seat":2,"count":5,"cards":["burnt-popcorn","butter-smear","chilli","chocolate","salted"]},{"type":"HandDealt","seat":3,"count":5,"cards":["caramel","chilli","hands-off","not-in-this-cinema","sprinkles"]},{"type":"TurnStarted","seat":3}]', '{"id":"1","deadline":1798184350039}', 1798184350039);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 1, 8, 1798184320172, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"c5444bed-3868-4d4f-bbdc-c52dd2bab375","by":"person","prompt":"1","command":{"type":"draw"},"arrivedAt":1798184320172}', '[{"type":"CardDrawn","seat":3,"card":"cheese","move":1},{"type":"CardDrawn","seat":3,"card":"butter","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"2","deadline":1798184350172}', 1798184350172);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 2, 12, 1798184320212, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"9a777776-7c06-48f3-b770-d3ca7f8e4bb2","by":"person","prompt":"2","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184320212}', '[{"type":"CardPlayed","card":"mega-portion","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"3","deadline":1798184320262}', 1798184320267);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 3, 14, 1798184320274, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"mega-portion"},{"type":"CardDrawn","seat":0,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"4","deadline":1798184350274}', 1798184350274);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 4, 18, 1798184320391, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"6252fc63-7d3d-4470-9e9a-0d182178d791","by":"person","prompt":"4","command":{"type":"play","card":"burnt-popcorn","target":0},"arrivedAt":1798184320391}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"5","deadline":1798184320441}', 1798184320446);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 5, 20, 1798184320416, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"53a25188-57ae-4a31-8279-f8cf9494ebd8","by":"person","prompt":"5","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184320416}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"6","deadline":1798184320466}', 1798184320471);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 6, 22, 1798184320474, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"burnt-popcorn","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"7","deadline":1798184350474}', 1798184350474);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 7, 26, 1798184320509, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"dffe292c-b34e-4391-89e3-2852ca259a44","by":"person","prompt":"7","command":{"type":"play","card":"salted"},"arrivedAt":1798184320509}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"8","deadline":1798184320559}', 1798184320564);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 8, 28, 1798184320545, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"18810e37-4e17-426f-a17b-ec3335729cab","by":"person","prompt":"8","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184320545}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"9","deadline":1798184320595}', 1798184320600);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 9, 30, 1798184320612, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"salted","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":2,"card":"salted","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"10","deadline":1798184350612}', 1798184350612);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 10, 34, 1798184320692, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"19b6c13a-9f4e-460c-8d09-47954596c86c","by":"person","prompt":"10","command":{"type":"play","card":"chilli"},"arrivedAt":1798184320692}', '[{"type":"CardPlayed","card":"chilli","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"11","deadline":1798184320742}', 1798184320747);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 11, 36, 1798184320778, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"chilli"},{"type":"CardDrawn","seat":3,"card":"butter","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"12","deadline":1798184350778}', 1798184350778);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 12, 40, 1798184320874, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"935dc7d3-1875-40ad-bb2b-e3751adc5d3a","by":"person","prompt":"12","command":{"type":"play","card":"seat-kick","target":3},"arrivedAt":1798184320874}', '[{"type":"CardPlayed","card":"seat-kick","target":3,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"13","deadline":1798184320924}', 1798184320929);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 13, 42, 1798184320932, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":3,"slot":0,"card":"chilli","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"14","deadline":1798184350932}', 1798184350932);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 14, 47, 1798184321092, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8cb98240-55da-4fc7-b50c-4496d77e9e19","by":"person","prompt":"14","command":{"type":"play","card":"salted"},"arrivedAt":1798184321092}', '[{"type":"CardPlayed","card":"salted","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"15","deadline":1798184321142}', 1798184321147);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 15, 49, 1798184321131, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"f5978ae3-2c95-4394-acab-26587777cff9","by":"person","prompt":"15","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184321131}', '[{"type":"VetoThrown","seat":3,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"16","deadline":1798184321181}', 1798184321186);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 16, 51, 1798184321188, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"salted","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"17","deadline":1798184351188}', 1798184351188);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 17, 55, 1798184321248, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"30667e3e-94ef-48e8-b21c-3378689d06cc","by":"person","prompt":"17","command":{"type":"play","card":"salted"},"arrivedAt":1798184321248}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"18","deadline":1798184321298}', 1798184321303);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 18, 57, 1798184321308, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"salted"},{"type":"CardDrawn","seat":2,"card":"salted","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"19","deadline":1798184351308}', 1798184351308);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 19, 61, 1798184321338, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"60d0799e-5c57-4e91-a357-852989a975e0","by":"person","prompt":"19","command":{"type":"play","card":"cheese"},"arrivedAt":1798184321338}', '[{"type":"CardPlayed","card":"cheese","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"20","deadline":1798184321388}', 1798184321393);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 20, 63, 1798184321397, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"cheese"},{"type":"CardDrawn","seat":3,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"21","deadline":1798184351397}', 1798184351397);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 25, 77, 1798184321713, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"AttackExtinguished","seat":3,"card":"butter-extinguisher","attack":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"hands-off","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"26","deadline":1798184351713}', 1798184351713);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 26, 81, 1798184321812, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"47d00a98-5d5b-43a4-8830-d1e96ae76463","by":"person","prompt":"26","command":{"type":"draw"},"arrivedAt":1798184321812}', '[{"type":"CardDrawn","seat":2,"card":"oh-come-on","move":1},{"type":"CardDrawn","seat":2,"card":"caramel","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"27","deadline":1798184351812}', 1798184351812);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 27, 85, 1798184321959, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"3f09205b-f062-4baa-8a8a-f3bd048b0442","by":"person","prompt":"27","command":{"type":"play","card":"caramel"},"arrivedAt":1798184321959}', '[{"type":"CardPlayed","card":"caramel","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"28","deadline":1798184322009}', 1798184322014);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 28, 87, 1798184322037, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"caramel"},{"type":"CardDrawn","seat":3,"card":"hands-off","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"29","deadline":1798184352037}', 1798184352037);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 29, 91, 1798184322101, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"826243d8-71f8-455b-a24d-232de383fab8","by":"person","prompt":"29","command":{"type":"play","card":"chilli"},"arrivedAt":1798184322101}', '[{"type":"CardPlayed","card":"chilli","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"30","deadline":1798184322151}', 1798184322156);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 33, 104, 1798184322404, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"d0ebce74-ab49-48a9-9e99-14ab759588d3","by":"person","prompt":"33","command":{"type":"discard","card":"dig-the-popper"},"arrivedAt":1798184322404}', '[{"type":"CardDiscarded","seat":2,"card":"dig-the-popper"},{"type":"DiscardAsked","seat":2}]', '{"id":"34","deadline":1798184352404}', 1798184352404);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 34, 106, 1798184322531, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"01f7c2b8-e1ed-448a-aa97-76850cdba5ae","by":"person","prompt":"34","command":{"type":"discard","card":"butter-smear"},"arrivedAt":1798184322531}', '[{"type":"CardDiscarded","seat":2,"card":"butter-smear"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"35","deadline":1798184352531}', 1798184352531);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 35, 109, 1798184322640, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"32133e7d-96ed-4939-87af-669afab48c6b","by":"person","prompt":"35","command":{"type":"play","card":"butter"},"arrivedAt":1798184322640}', '[{"type":"CardPlayed","card":"butter","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"36","deadline":1798184322690}', 1798184322695);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 36, 111, 1798184322672, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"b94e06d7-7726-4e15-a044-a54623a6648f","by":"person","prompt":"36","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184322672}', '[{"type":"VetoThrown","seat":2,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"37","deadline":1798184322722}', 1798184322727);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 43, 129, 1798184322996, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"mega-portion"},{"type":"CardDrawn","seat":1,"card":"chocolate","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"44","deadline":1798184352996}', 1798184352996);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 45, 135, 1798184323172, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":2,"card":"hands-off","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"46","deadline":1798184353172}', 1798184353172);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 46, 139, 1798184323272, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"3e30b4e9-8bb6-4b9c-b486-e73cf25fbcb8","by":"person","prompt":"46","command":{"type":"draw"},"arrivedAt":1798184323272}', '[{"type":"CardDrawn","seat":3,"card":"burnt-popcorn","move":1},{"type":"CardDrawn","seat":3,"card":"golden-kernel","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"47","deadline":1798184353272}', 1798184353272);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 47, 143, 1798184323372, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"984feb3e-998a-4f80-80ec-ae06accf88b9","by":"person","prompt":"47","command":{"type":"play","card":"butter"},"arrivedAt":1798184323372}', '[{"type":"CardPlayed","card":"butter","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"48","deadline":1798184323422}', 1798184323427);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 48, 145, 1798184323437, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"butter"},{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"49","deadline":1798184353437}', 1798184353437);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 97, 296, 1798184327800, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":2,"card":"fudge","slots":[1,2]},{"type":"SeatStalled","seat":3},{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"98","deadline":1798184357800}', 1798184357800);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 98, 301, 1798184327829, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"5ebae905-b108-4d92-81e8-c2543174f1e5","by":"person","prompt":"98","command":{"type":"draw"},"arrivedAt":1798184327829}', '[{"type":"CardDrawn","seat":3,"card":"cheese","move":1},{"type":"CardDrawn","seat":3,"card":"yes-in-this-one","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"99","deadline":1798184357829}', 1798184357829);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 21, 67, 1798184321484, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8b61a54d-1acf-41bc-8698-3abb5366824f","by":"person","prompt":"21","command":{"type":"play","card":"caramel"},"arrivedAt":1798184321484}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"22","deadline":1798184321534}', 1798184321539);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 22, 69, 1798184321556, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"23","deadline":1798184351556}', 1798184351556);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 23, 73, 1798184321628, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"921b6344-510f-41d7-8bed-53fcfd66347f","by":"person","prompt":"23","command":{"type":"play","card":"burnt-popcorn","target":3},"arrivedAt":1798184321628}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":3,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"24","deadline":1798184321678}', 1798184321683);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 24, 75, 1798184321653, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"52236058-a5eb-4785-b590-e8e57e37fb1d","by":"person","prompt":"24","command":{"type":"defend","card":"butter-extinguisher"},"arrivedAt":1798184321653}', '[{"type":"DefenceRaised","seat":3,"card":"butter-extinguisher"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"25","deadline":1798184321703}', 1798184321708);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 30, 93, 1798184322168, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"chilli"},{"type":"CardDrawn","seat":0,"card":"truffle","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"31","deadline":1798184352168}', 1798184352168);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 31, 97, 1798184322217, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"2f946073-17f7-4991-9875-103196572dbb","by":"person","prompt":"31","command":{"type":"draw"},"arrivedAt":1798184322217}', '[{"type":"CardDrawn","seat":1,"card":"sticky-fingers","move":1},{"type":"CardDrawn","seat":1,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"32","deadline":1798184352217}', 1798184352217);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 32, 101, 1798184322252, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"f445ac14-dfd6-4f1f-a21f-bd9e6eb83b61","by":"person","prompt":"32","command":{"type":"draw"},"arrivedAt":1798184322252}', '[{"type":"CardDrawn","seat":2,"card":"hands-off","move":1},{"type":"CardDrawn","seat":2,"card":"dig-the-popper","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"33","deadline":1798184352252}', 1798184352252);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 37, 113, 1798184322739, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":3,"card":"butter","veto":"hands-off"},{"type":"CardDrawn","seat":3,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"38","deadline":1798184352739}', 1798184352739);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 38, 117, 1798184322804, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"bab2ada0-dab5-497b-b30a-3c5dd6f5a7aa","by":"person","prompt":"38","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184322804}', '[{"type":"CardPlayed","card":"mega-portion","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"39","deadline":1798184322854}', 1798184322859);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 39, 119, 1798184322866, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"mega-portion"},{"type":"CardDrawn","seat":0,"card":"butter","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"40","deadline":1798184352866}', 1798184352866);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 40, 123, 1798184322889, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"5401bd14-afdf-4231-86dc-b418200a50b3","by":"person","prompt":"40","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184322889}', '[{"type":"CardPlayed","card":"mega-portion","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"41","deadline":1798184322939}', 1798184322944);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 41, 125, 1798184322909, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"471602bb-3b05-4e91-bb3d-7995fddfba99","by":"person","prompt":"41","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184322909}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"42","deadline":1798184322959}', 1798184322964);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 42, 127, 1798184322938, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"9aadf260-2ee9-45b7-bf7a-d46ca0d108f3","by":"person","prompt":"42","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798184322938}', '[{"type":"VetoCountered","seat":2,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"43","deadline":1798184322988}', 1798184322993);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 44, 133, 1798184323103, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"1418e4cc-bdf0-493f-93ff-964b1d7943ed","by":"person","prompt":"44","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798184323103}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"45","deadline":1798184323153}', 1798184323158);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 49, 149, 1798184323497, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"b97ffa22-9b94-4a4f-9927-d8086a623730","by":"person","prompt":"49","command":{"type":"play","card":"ushers-broom","slot":1},"arrivedAt":1798184323497}', '[{"type":"CardPlayed","card":"ushers-broom","slot":1,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"50","deadline":1798184323547}', 1798184323552);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 50, 151, 1798184323556, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":1,"slot":1,"card":"burnt-popcorn","toppings":[]},{"type":"CardSpent","seat":1,"card":"ushers-broom"},{"type":"CardDrawn","seat":1,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"51","deadline":1798184353556}', 1798184353556);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 51, 156, 1798184323600, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"a484bc0a-3620-4112-ab7f-feaf4bc4edc3","by":"person","prompt":"51","command":{"type":"play","card":"salted"},"arrivedAt":1798184323600}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"52","deadline":1798184323650}', 1798184323655);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 52, 158, 1798184323652, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"27baddaf-a234-46e9-b4b3-00a8cd6c3b74","by":"person","prompt":"52","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184323652}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"53","deadline":1798184323702}', 1798184323707);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 53, 160, 1798184323712, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"salted","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"54","deadline":1798184353712}', 1798184353712);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 54, 164, 1798184323807, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"67d21983-30d9-43ad-bd01-6c050157342c","by":"person","prompt":"54","command":{"type":"play","card":"golden-kernel"},"arrivedAt":1798184323807}', '[{"type":"CardPlayed","card":"golden-kernel","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"55","deadline":1798184323857}', 1798184323862);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 55, 166, 1798184323868, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"golden-kernel"},{"type":"CardDrawn","seat":3,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"56","deadline":1798184353868}', 1798184353868);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 56, 170, 1798184323997, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"9ba8a9ed-e101-475f-965e-f1d84258d5fa","by":"person","prompt":"56","command":{"type":"draw"},"arrivedAt":1798184323997}', '[{"type":"CardDrawn","seat":0,"card":"seat-kick","move":1},{"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"57","deadline":1798184353997}', 1798184353997);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 59, 179, 1798184324970, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9aa93824-0f17-4913-a1e9-3f110ef73ed6","by":"person","prompt":"59","command":{"type":"discard","card":"truffle"},"arrivedAt":1798184324970}', '[{"type":"CardDiscarded","seat":1,"card":"truffle"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"60","deadline":1798184354970}', 1798184354970);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 60, 182, 1798184325232, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"6f7fa638-8ed6-4934-b10a-c56819cdcf1c","by":"person","prompt":"60","command":{"type":"play","card":"caramel"},"arrivedAt":1798184325232}', '[{"type":"CardPlayed","card":"caramel","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"61","deadline":1798184325282}', 1798184325287);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 61, 184, 1798184325372, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"caramel"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"62","deadline":1798184355372}', 1798184355372);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 64, 194, 1798184325700, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8294b798-ce51-4228-b808-3536b095f8bc","by":"person","prompt":"64","command":{"type":"play","card":"seat-kick","target":3},"arrivedAt":1798184325700}', '[{"type":"CardPlayed","card":"seat-kick","target":3,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"65","deadline":1798184325750}', 1798184325755);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 65, 196, 1798184325762, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":3,"slot":2,"card":"golden-kernel","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"drizzle","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"66","deadline":1798184355762}', 1798184355762);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 66, 201, 1798184325785, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"62b8fe48-8a6f-43e0-bd64-77890f8ae49a","by":"person","prompt":"66","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798184325785}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"67","deadline":1798184325835}', 1798184325840);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 67, 203, 1798184325835, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"1294c52e-18e3-443a-827d-09aa2626ae6a","by":"person","prompt":"67","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184325835}', '[{"type":"VetoThrown","seat":2,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"68","deadline":1798184325885}', 1798184325890);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 68, 205, 1798184325900, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"ushers-broom","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"69","deadline":1798184355900}', 1798184355900);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 69, 209, 1798184325955, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"5734bf28-bdb3-48fc-b50c-26d5f5f779ed","by":"person","prompt":"69","command":{"type":"draw"},"arrivedAt":1798184325955}', '[{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":1},{"type":"CardDrawn","seat":2,"card":"butter","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"70","deadline":1798184355955}', 1798184355955);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 70, 213, 1798184326034, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"6b364919-3a6e-44e6-8f76-1f02e1e36c47","by":"person","prompt":"70","command":{"type":"play","card":"sprinkles","slot":1},"arrivedAt":1798184326034}', '[{"type":"CardPlayed","card":"sprinkles","slot":1,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"71","deadline":1798184326084}', 1798184326089);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 71, 215, 1798184326050, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"994875dd-71c8-4518-93ae-52f4b695af31","by":"person","prompt":"71","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184326050}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"72","deadline":1798184326100}', 1798184326105);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 72, 217, 1798184326108, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":3,"card":"sprinkles","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":3,"card":"truffle","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"73","deadline":1798184356108}', 1798184356108);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 74, 223, 1798184326227, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":3,"card":"mega-portion","toppings":[]},{"type":"CardSpent","seat":0,"card":"ushers-broom"},{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"75","deadline":1798184356227}', 1798184356227);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 75, 228, 1798184326329, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c7a11f7a-bcde-4565-bc00-757d22f7d7bc","by":"person","prompt":"75","command":{"type":"play","card":"backstage-pass","take":"butter-extinguisher"},"arrivedAt":1798184326329}', '[{"type":"CardPlayed","card":"backstage-pass","take":"butter-extinguisher","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"76","deadline":1798184326379}', 1798184326384);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 76, 230, 1798184326390, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardSalvaged","seat":1,"card":"butter-extinguisher"},{"type":"CardSpent","seat":1,"card":"backstage-pass"},{"type":"CardDrawn","seat":1,"card":"sticky-fingers","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"77","deadline":1798184356390}', 1798184356390);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 77, 234, 1798184326416, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"3dc53116-51ce-4d91-ba30-d7365898ad69","by":"person","prompt":"77","command":{"type":"discard","card":"cheese"},"arrivedAt":1798184326416}', '[{"type":"CardDiscarded","seat":1,"card":"cheese"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"78","deadline":1798184356416}', 1798184356416);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 78, 237, 1798184326441, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"4dceb124-a98f-4a7d-8b53-760617f22931","by":"person","prompt":"78","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184326441}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"79","deadline":1798184326491}', 1798184326496);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 82, 247, 1798184326633, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":3,"card":"burnt-popcorn","veto":"hands-off"},{"type":"CardDrawn","seat":3,"card":"butter","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"83","deadline":1798184356633}', 1798184356633);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 57, 174, 1798184324221, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9c7d57e5-131f-444b-9383-13ac1e06b240","by":"person","prompt":"57","command":{"type":"draw"},"arrivedAt":1798184324221}', '[{"type":"CardDrawn","seat":1,"card":"ushers-broom","move":1},{"type":"CardDrawn","seat":1,"card":"truffle","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"58","deadline":1798184354221}', 1798184354221);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 58, 177, 1798184324580, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8b437b29-b986-41d6-92e4-c617432e6426","by":"person","prompt":"58","command":{"type":"discard","card":"butter-smear"},"arrivedAt":1798184324580}', '[{"type":"CardDiscarded","seat":1,"card":"butter-smear"},{"type":"DiscardAsked","seat":1}]', '{"id":"59","deadline":1798184354580}', 1798184354580);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 62, 188, 1798184325541, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"eda4c165-a894-43f0-b43d-00d469e94aac","by":"person","prompt":"62","command":{"type":"play","card":"sprinkles","slot":0},"arrivedAt":1798184325541}', '[{"type":"CardPlayed","card":"sprinkles","slot":0,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"63","deadline":1798184325591}', 1798184325596);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 63, 190, 1798184325600, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":3,"card":"sprinkles","slot":0,"onto":"cheese"},{"type":"CardDrawn","seat":3,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"64","deadline":1798184355600}', 1798184355600);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 73, 221, 1798184326154, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"0f0d9383-725a-4152-bd63-4d950e85416b","by":"person","prompt":"73","command":{"type":"play","card":"ushers-broom","slot":3},"arrivedAt":1798184326154}', '[{"type":"CardPlayed","card":"ushers-broom","slot":3,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"74","deadline":1798184326204}', 1798184326209);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 79, 239, 1798184326500, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"chocolate"},{"type":"CardDrawn","seat":2,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"80","deadline":1798184356500}', 1798184356500);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 80, 243, 1798184326520, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"eba9c8f4-6286-470b-83ee-8c37880a1d89","by":"person","prompt":"80","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798184326520}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"81","deadline":1798184326570}', 1798184326575);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 81, 245, 1798184326573, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"fc8fa184-46ff-4af6-9c43-134667395db7","by":"person","prompt":"81","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184326573}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"82","deadline":1798184326623}', 1798184326628);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 84, 253, 1798184326785, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"85","deadline":1798184356785}', 1798184356785);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 86, 259, 1798184326948, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":1,"from":2,"card":"butter"},{"type":"CardSpent","seat":1,"card":"sticky-fingers"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"87","deadline":1798184356948}', 1798184356948);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 87, 264, 1798184327013, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"136ca023-ca9c-4663-a078-6a6dd73fdffe","by":"person","prompt":"87","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184327013}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"88","deadline":1798184327063}', 1798184327068);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 88, 266, 1798184327071, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardDug","seat":2,"card":"butter-extinguisher"},{"type":"CardDug","seat":2,"card":"caramel"},{"type":"CardDug","seat":2,"card":"drizzle"},{"type":"KeepAsked","seat":2}]', '{"id":"89","deadline":1798184357071}', 1798184357071);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 89, 270, 1798184327126, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"72bb9996-f21f-4e0a-b083-f44f5f14977b","by":"person","prompt":"89","command":{"type":"keep","card":"drizzle"},"arrivedAt":1798184327126}', '[{"type":"CardKept","seat":2,"card":"drizzle","trashed":["butter-extinguisher","caramel"]},{"type":"CardSpent","seat":2,"card":"dig-the-popper"},{"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"90","deadline":1798184357126}', 1798184357126);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 90, 275, 1798184327200, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"35e064ad-0e02-46ca-a773-83d3c237fc13","by":"person","prompt":"90","command":{"type":"draw"},"arrivedAt":1798184327200}', '[{"type":"CardDrawn","seat":3,"card":"salted","move":1},{"type":"CardDrawn","seat":3,"card":"cheese","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"91","deadline":1798184357200}', 1798184357200);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 92, 281, 1798184327324, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"93","deadline":1798184357324}', 1798184357324);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 93, 285, 1798184327408, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8d092540-8dd2-438b-a8fb-38244f5833c7","by":"person","prompt":"93","command":{"type":"play","card":"sticky-fingers","target":0},"arrivedAt":1798184327408}', '[{"type":"CardPlayed","card":"sticky-fingers","target":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"94","deadline":1798184327458}', 1798184327463);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 118, 362, 1798184329212, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"eced8549-a719-4e2e-bd0e-5485dbb39c02","by":"person","prompt":"118","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798184329212}', '[{"type":"CardPlayed","card":"seat-kick","target":1,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"119","deadline":1798184329262}', 1798184329267);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 120, 369, 1798184329292, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c6166838-65b8-4a8b-ae50-57014512967f","by":"person","prompt":"120","command":{"type":"play","card":"cheese"},"arrivedAt":1798184329292}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"121","deadline":1798184329342}', 1798184329347);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 121, 371, 1798184329350, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"cheese"},{"type":"CardDrawn","seat":1,"card":"golden-kernel","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"122","deadline":1798184359350}', 1798184359350);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 122, 375, 1798184329398, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"f6b81f13-c1b6-430c-afdd-a536d72f14b1","by":"person","prompt":"122","command":{"type":"draw"},"arrivedAt":1798184329398}', '[{"type":"CardDrawn","seat":2,"card":"chilli","move":1},{"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"123","deadline":1798184359398}', 1798184359398);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 83, 251, 1798184326708, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ff2e721a-199d-41fd-a7d5-e57b05f89caf","by":"person","prompt":"83","command":{"type":"play","card":"burnt-popcorn","target":3},"arrivedAt":1798184326708}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":3,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"84","deadline":1798184326758}', 1798184326763);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 85, 257, 1798184326885, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"24fb0107-2ea6-4bcd-8377-9a19187ebcee","by":"person","prompt":"85","command":{"type":"play","card":"sticky-fingers","target":2},"arrivedAt":1798184326885}', '[{"type":"CardPlayed","card":"sticky-fingers","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"86","deadline":1798184326935}', 1798184326940);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 91, 279, 1798184327258, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"86877f84-cc65-4400-99db-e49a8ae1aec3","by":"person","prompt":"91","command":{"type":"play","card":"caramel"},"arrivedAt":1798184327258}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"92","deadline":1798184327308}', 1798184327313);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 94, 287, 1798184327573, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":1,"from":0,"card":"butter-smear"},{"type":"CardSpent","seat":1,"card":"sticky-fingers"},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"95","deadline":1798184357573}', 1798184357573);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 95, 291, 1798184327705, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"84765243-c001-438e-b641-5c45a1bbaca1","by":"person","prompt":"95","command":{"type":"discard","card":"oh-come-on"},"arrivedAt":1798184327705}', '[{"type":"CardDiscarded","seat":1,"card":"oh-come-on"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"96","deadline":1798184357705}', 1798184357705);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 96, 294, 1798184327742, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"cac68923-82ef-477f-85c3-4447e07958bb","by":"person","prompt":"96","command":{"type":"fuse","fusion":"fudge","slots":[1,2],"target":3},"arrivedAt":1798184327742}', '[{"type":"FusionDeclared","slots":[1,2],"target":3,"seat":2,"card":"fudge"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"97","deadline":1798184327792}', 1798184327797);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 106, 321, 1798184328335, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"butter"},{"type":"CardDrawn","seat":1,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"107","deadline":1798184358335}', 1798184358335);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 110, 335, 1798184328633, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"butter"},{"type":"CardDrawn","seat":3,"card":"cheese","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"111","deadline":1798184358633}', 1798184358633);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 111, 339, 1798184328735, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"834aee51-a423-4384-8f16-70f4487c6137","by":"person","prompt":"111","command":{"type":"draw"},"arrivedAt":1798184328735}', '[{"type":"CardDrawn","seat":0,"card":"salted","move":1},{"type":"CardDrawn","seat":0,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"112","deadline":1798184358735}', 1798184358735);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 112, 343, 1798184328834, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9e227a06-4913-4d7d-9e48-3c63fd014cda","by":"person","prompt":"112","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798184328834}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"113","deadline":1798184328884}', 1798184328889);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 113, 345, 1798184328896, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":2,"slot":1,"card":"fudge","toppings":[]},{"type":"CardSpent","seat":1,"card":"seat-kick"},{"type":"CardDrawn","seat":1,"card":"hands-off","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"114","deadline":1798184358896}', 1798184358896);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 114, 350, 1798184328958, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"a96d5ddb-09e7-458b-bba0-f22a9e8b69bb","by":"person","prompt":"114","command":{"type":"play","card":"drizzle","slot":0},"arrivedAt":1798184328958}', '[{"type":"CardPlayed","card":"drizzle","slot":0,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"115","deadline":1798184329008}', 1798184329013);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 115, 352, 1798184329020, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":2,"card":"drizzle","slot":0,"onto":"salted"},{"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"116","deadline":1798184359020}', 1798184359020);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 116, 356, 1798184329054, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"593c1de3-f5a1-4623-9512-67ca72047e3b","by":"person","prompt":"116","command":{"type":"play","card":"cheese"},"arrivedAt":1798184329053}', '[{"type":"CardPlayed","card":"cheese","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"117","deadline":1798184329104}', 1798184329109);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 117, 358, 1798184329115, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"cheese"},{"type":"CardDrawn","seat":3,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"118","deadline":1798184359115}', 1798184359115);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 119, 364, 1798184329273, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":1,"slot":1,"card":"butter","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"120","deadline":1798184359273}', 1798184359273);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 131, 400, 1798184330052, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"chocolate"},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"132","deadline":1798184360052}', 1798184360052);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 134, 408, 1798184330229, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"chocolate","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"135","deadline":1798184360229}', 1798184360229);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 135, 412, 1798184330344, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"78ab86c6-9d90-41b2-a25f-43e984e1ba69","by":"person","prompt":"135","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798184330344}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"136","deadline":1798184330394}', 1798184330399);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 136, 414, 1798184330393, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"2b675d7c-4753-44ad-acd0-ea3bbae55fd2","by":"person","prompt":"136","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798184330393}', '[{"type":"DefenceRaised","seat":2,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"137","deadline":1798184330443}', 1798184330448);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 99, 304, 1798184327936, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"4ac42b7b-c47f-42db-ae43-78b987fa17fd","by":"person","prompt":"99","command":{"type":"discard","card":"dig-the-popper"},"arrivedAt":1798184327936}', '[{"type":"CardDiscarded","seat":3,"card":"dig-the-popper"},{"type":"DiscardAsked","seat":3}]', '{"id":"100","deadline":1798184357936}', 1798184357936);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 100, 306, 1798184328037, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"b2bd3afc-3039-4721-bba6-d9c502c28d7c","by":"person","prompt":"100","command":{"type":"discard","card":"cheese"},"arrivedAt":1798184328037}', '[{"type":"CardDiscarded","seat":3,"card":"cheese"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"101","deadline":1798184358037}', 1798184358037);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 101, 309, 1798184328103, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d1a18a21-a29f-44ff-96e6-969380b96899","by":"person","prompt":"101","command":{"type":"play","card":"drizzle","slot":2},"arrivedAt":1798184328103}', '[{"type":"CardPlayed","card":"drizzle","slot":2,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"102","deadline":1798184328153}', 1798184328158);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 102, 311, 1798184328151, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"30ddc914-3795-4f97-9a6e-e7ba183ebc00","by":"person","prompt":"102","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184328151}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"103","deadline":1798184328201}', 1798184328206);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 103, 313, 1798184328174, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"f05e0516-8039-4099-b64f-239a615801cf","by":"person","prompt":"103","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798184328174}', '[{"type":"VetoCountered","seat":3,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"104","deadline":1798184328224}', 1798184328229);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 104, 315, 1798184328236, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":0,"card":"drizzle","slot":2,"onto":"chilli"},{"type":"CardDrawn","seat":0,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"105","deadline":1798184358236}', 1798184358236);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 105, 319, 1798184328271, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"89b85b86-2315-46d5-bb2f-a7a85b3a8557","by":"person","prompt":"105","command":{"type":"play","card":"butter"},"arrivedAt":1798184328271}', '[{"type":"CardPlayed","card":"butter","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"106","deadline":1798184328321}', 1798184328326);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 107, 325, 1798184328449, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"acd8bcdf-6bce-4d8d-8abd-2a487f2822c8","by":"person","prompt":"107","command":{"type":"play","card":"sticky-fingers","target":3},"arrivedAt":1798184328449}', '[{"type":"CardPlayed","card":"sticky-fingers","target":3,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"108","deadline":1798184328499}', 1798184328504);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 108, 327, 1798184328510, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":2,"from":3,"card":"truffle"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"TrashReshuffled","count":46,"cards":["salted","cheese","salted","butter-smear","hands-off","butter-smear","ushers-broom","burnt-popcorn","golden-kernel","chilli","butter-extinguisher","burnt-popcorn","not-in-this-cinema","not-in-this-cinema","not-in-this-cinema","sticky-fingers","burnt-popcorn","caramel","sticky-fingers","ushers-broom","sprinkles","dig-the-popper","not-in-this-cinema","yes-in-this-one","mega-portion","hands-off","oh-come-on","hands-off","seat-kick","backstage-pass","truffle","caramel","ushers-broom","oh-come-on","butter","chocolate","dig-the-popper","not-in-this-cinema","hands-off","salted","seat-kick","cheese","burnt-popcorn","sticky-fingers","dig-the-popper","hands-off"]},{"type":"CardDrawn","seat":2,"card":"salted","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"109","deadline":1798184358510}', 1798184358510);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 109, 333, 1798184328570, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"f2c19bed-7f9e-4443-af09-e78f6af9803a","by":"person","prompt":"109","command":{"type":"play","card":"butter"},"arrivedAt":1798184328570}', '[{"type":"CardPlayed","card":"butter","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"110","deadline":1798184328620}', 1798184328625);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 188, 566, 1798184333340, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"golden-kernel"},{"type":"TrashReshuffled","count":34,"cards":["not-in-this-cinema","butter-smear","chilli","cheese","not-in-this-cinema","cheese","seat-kick","butter-smear","seat-kick","hands-off","butter","backstage-pass","hands-off","hands-off","sticky-fingers","not-in-this-cinema","yes-in-this-one","ushers-broom","butter-smear","hands-off","ushers-broom","sticky-fingers","chocolate","yes-in-this-one","hands-off","burnt-popcorn","chocolate","butter","mega-portion","yes-in-this-one","sprinkles","seat-kick","not-in-this-cinema","ushers-broom"]},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"189","deadline":1798184363340}', 1798184363340);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 189, 571, 1798184333432, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"f01e688d-f311-4ee2-875e-73ee77edcd7f","by":"person","prompt":"189","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184333432}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"190","deadline":1798184333482}', 1798184333487);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 190, 573, 1798184333471, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"624c682d-e9b4-494e-b79d-b84855011fbf","by":"person","prompt":"190","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184333471}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"191","deadline":1798184333521}', 1798184333526);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 191, 575, 1798184333531, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"chocolate","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"192","deadline":1798184363531}', 1798184363531);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 194, 585, 1798184333711, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d884217a-4e8f-4ff7-b9da-906f893b40a6","by":"person","prompt":"194","command":{"type":"draw"},"arrivedAt":1798184333708}', '[{"type":"CardDrawn","seat":0,"card":"cheese","move":1},{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"195","deadline":1798184363711}', 1798184363711);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 195, 588, 1798184333787, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ecb83905-1d23-4336-8e7d-84d89bf42ac2","by":"person","prompt":"195","command":{"type":"discard","card":"cheese"},"arrivedAt":1798184333787}', '[{"type":"CardDiscarded","seat":0,"card":"cheese"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"196","deadline":1798184363787}', 1798184363787);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 7, 28, 1798184340239, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"truffle","veto":"hands-off"},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"8","deadline":1798184370239}', 1798184370239);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 123, 378, 1798184329466, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"3094c7ed-af5a-4045-9499-9f5ce11f4333","by":"person","prompt":"123","command":{"type":"discard","card":"chocolate"},"arrivedAt":1798184329466}', '[{"type":"CardDiscarded","seat":2,"card":"chocolate"},{"type":"DiscardAsked","seat":2}]', '{"id":"124","deadline":1798184359466}', 1798184359466);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 124, 380, 1798184329560, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"529b37d3-72f8-4cfb-aabc-d96533904efb","by":"person","prompt":"124","command":{"type":"discard","card":"chilli"},"arrivedAt":1798184329560}', '[{"type":"CardDiscarded","seat":2,"card":"chilli"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"125","deadline":1798184359560}', 1798184359560);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 125, 383, 1798184329624, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"998031f2-f85a-42c0-9e17-b66a2ae60f2b","by":"person","prompt":"125","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798184329624}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"126","deadline":1798184329674}', 1798184329679);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 126, 385, 1798184329776, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":3,"slot":0,"card":"cheese","toppings":["sprinkles"]},{"type":"CardSpent","seat":3,"card":"ushers-broom"},{"type":"CardDrawn","seat":3,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"127","deadline":1798184359776}', 1798184359776);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 127, 390, 1798184329848, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"dc9e6125-aa74-4510-9012-898cf496f8ff","by":"person","prompt":"127","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798184329848}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"128","deadline":1798184329898}', 1798184329903);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 128, 392, 1798184329902, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"117446e4-2390-4359-89f7-efbfc9879f7c","by":"person","prompt":"128","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184329902}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"129","deadline":1798184329952}', 1798184329957);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 129, 394, 1798184329960, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"burnt-popcorn","veto":"hands-off"},{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"130","deadline":1798184359960}', 1798184359960);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 130, 398, 1798184329995, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"1621e90a-da31-44e1-a7bc-9029a195c79b","by":"person","prompt":"130","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184329995}', '[{"type":"CardPlayed","card":"chocolate","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"131","deadline":1798184330045}', 1798184330050);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 132, 404, 1798184330145, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"efa33a3e-010c-48f1-9416-6e9c10ce6219","by":"person","prompt":"132","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184330145}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"133","deadline":1798184330195}', 1798184330200);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 133, 406, 1798184330169, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"26350496-3d11-48ba-95b8-4d5c5cc2345a","by":"person","prompt":"133","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184330169}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"134","deadline":1798184330219}', 1798184330224);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 142, 426, 1798184330649, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":3,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"143","deadline":1798184360649}', 1798184360649);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 143, 430, 1798184330694, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"a009c98c-1513-497e-b20c-5dbeed324e1d","by":"person","prompt":"143","command":{"type":"draw"},"arrivedAt":1798184330694}', '[{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":1},{"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"144","deadline":1798184360694}', 1798184360694);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 144, 434, 1798184330744, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"7860ed8a-6626-411a-b062-ee6e918e7a41","by":"person","prompt":"144","command":{"type":"draw"},"arrivedAt":1798184330744}', '[{"type":"CardDrawn","seat":1,"card":"sticky-fingers","move":1},{"type":"CardDrawn","seat":1,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"145","deadline":1798184360744}', 1798184360744);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 145, 438, 1798184330777, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"7a6b09c8-f057-4924-ad4d-16bff7d152f9","by":"person","prompt":"145","command":{"type":"play","card":"chilli"},"arrivedAt":1798184330777}', '[{"type":"CardPlayed","card":"chilli","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"146","deadline":1798184330827}', 1798184330832);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 146, 440, 1798184330861, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"chilli"},{"type":"CardDrawn","seat":2,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"147","deadline":1798184360861}', 1798184360861);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 147, 444, 1798184330958, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"5fb89517-5fd9-4278-a66a-e6e2d0e18a5d","by":"person","prompt":"147","command":{"type":"play","card":"sticky-fingers","target":0},"arrivedAt":1798184330958}', '[{"type":"CardPlayed","card":"sticky-fingers","target":0,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"148","deadline":1798184331008}', 1798184331013);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 148, 446, 1798184331000, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d78296bb-8031-4587-a697-1bfb0b56c018","by":"person","prompt":"148","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798184331000}', '[{"type":"DefenceRaised","seat":0,"card":"butter-smear"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"149","deadline":1798184331050}', 1798184331055);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 151, 452, 1798184331133, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"AttackDeflected","seat":1,"card":"butter-smear","target":2},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"152","deadline":1798184331183}', 1798184331188);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 156, 467, 1798184331377, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":1,"from":0,"card":"not-in-this-cinema"},{"type":"CardSpent","seat":1,"card":"sticky-fingers"},{"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"157","deadline":1798184361377}', 1798184361377);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 157, 472, 1798184331406, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"0110f1be-f073-4e47-b28f-608287739c08","by":"person","prompt":"157","command":{"type":"play","card":"salted"},"arrivedAt":1798184331406}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"158","deadline":1798184331456}', 1798184331461);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 137, 416, 1798184330456, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"AttackDeflected","seat":2,"card":"butter-smear","target":3},{"type":"WindowOpened","seats":[0,1,2,3]}]', '{"id":"138","deadline":1798184330506}', 1798184330511);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 138, 418, 1798184330480, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"d7e13fa0-ac0c-41b5-9340-f5b818880fce","by":"person","prompt":"138","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184330480}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"139","deadline":1798184330530}', 1798184330535);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 139, 420, 1798184330514, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"6d3654bc-4bbf-429a-80e7-bfd41e0e6d24","by":"person","prompt":"139","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798184330514}', '[{"type":"VetoCountered","seat":3,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2,3]}]', '{"id":"140","deadline":1798184330564}', 1798184330569);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 140, 422, 1798184330531, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"d2b21349-e4b9-43c3-82d0-82fc177b8daa","by":"person","prompt":"140","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184330531}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"141","deadline":1798184330581}', 1798184330586);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 141, 424, 1798184330584, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ac4b3775-249e-4f30-a37a-08668b6c5fe4","by":"person","prompt":"141","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798184330584}', '[{"type":"VetoCountered","seat":0,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2,3]}]', '{"id":"142","deadline":1798184330634}', 1798184330639);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 149, 448, 1798184331057, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"AttackDeflected","seat":0,"card":"butter-smear","target":1},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"150","deadline":1798184331107}', 1798184331112);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 150, 450, 1798184331069, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"0ddb1b9e-055a-4144-9e4a-bd51cea0270c","by":"person","prompt":"150","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798184331069}', '[{"type":"DefenceRaised","seat":1,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"151","deadline":1798184331119}', 1798184331124);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 152, 454, 1798184331197, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":3,"from":2,"card":"truffle"},{"type":"CardSpent","seat":3,"card":"sticky-fingers"},{"type":"CardDrawn","seat":3,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"153","deadline":1798184361197}', 1798184361197);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 153, 459, 1798184331241, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8fd70a7f-5d94-4c7c-9b10-74d667c87dad","by":"person","prompt":"153","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798184331241}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"154","deadline":1798184331291}', 1798184331296);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 154, 461, 1798184331298, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"155","deadline":1798184361298}', 1798184361298);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 155, 465, 1798184331315, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"f5d42368-6e5e-4f8e-a37c-8d383436a0af","by":"person","prompt":"155","command":{"type":"play","card":"sticky-fingers","target":0},"arrivedAt":1798184331315}', '[{"type":"CardPlayed","card":"sticky-fingers","target":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"156","deadline":1798184331365}', 1798184331370);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 161, 486, 1798184331624, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"36099a51-0813-471e-9255-a5377fab5f88","by":"person","prompt":"161","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798184331624}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"162","deadline":1798184331674}', 1798184331679);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 162, 488, 1798184331655, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"3d8cd84c-47f6-4cf6-8b71-e258ce210dc5","by":"person","prompt":"162","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184331655}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"163","deadline":1798184331705}', 1798184331710);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 163, 490, 1798184331723, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"ushers-broom","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"164","deadline":1798184361723}', 1798184361723);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 166, 498, 1798184331904, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"mega-portion","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"truffle","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"167","deadline":1798184361904}', 1798184361904);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 167, 502, 1798184332127, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"d3043af9-99d9-4ba5-a8fb-c6b8e260990c","by":"person","prompt":"167","command":{"type":"draw"},"arrivedAt":1798184332127}', '[{"type":"CardDrawn","seat":3,"card":"caramel","move":1},{"type":"CardDrawn","seat":3,"card":"ushers-broom","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"168","deadline":1798184362127}', 1798184362127);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 170, 510, 1798184332361, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"819dc0dc-c1fa-4b54-a1f3-a903f8e7dbff","by":"person","prompt":"170","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184332361}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"171","deadline":1798184332411}', 1798184332416);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 171, 512, 1798184332419, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"seat-kick","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"172","deadline":1798184362419}', 1798184362419);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 172, 516, 1798184332441, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8c42735a-c1e7-4a0c-b9c7-2408d3cc20fb","by":"person","prompt":"172","command":{"type":"play","card":"backstage-pass","take":"butter"},"arrivedAt":1798184332441}', '[{"type":"CardPlayed","card":"backstage-pass","take":"butter","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"173","deadline":1798184332491}', 1798184332496);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 175, 525, 1798184332583, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":2,"card":"sprinkles","slot":3,"onto":"salted"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"176","deadline":1798184362583}', 1798184362583);
INSERT INTO public.commits VALUES ('23guysuu58568say', 33, 83, 1798184350386, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:21","by":"bot","prompt":"21","command":{"type":"pass"},"arrivedAt":1798184350385}', '[{"type":"SeatPassed","seat":2}]', '{"id":"21","deadline":1798184410381}', 1798184410631);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 158, 474, 1798184331466, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"salted"},{"type":"CardDrawn","seat":2,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"159","deadline":1798184361466}', 1798184361466);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 159, 478, 1798184331502, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"06760c62-6b54-4da7-9ee4-934d4a077844","by":"person","prompt":"159","command":{"type":"draw"},"arrivedAt":1798184331502}', '[{"type":"CardDrawn","seat":3,"card":"hands-off","move":1},{"type":"CardDrawn","seat":3,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"160","deadline":1798184361502}', 1798184361502);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 160, 482, 1798184331543, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"12756375-70f5-4ff1-bca1-70df3cd7e42d","by":"person","prompt":"160","command":{"type":"draw"},"arrivedAt":1798184331543}', '[{"type":"CardDrawn","seat":0,"card":"hands-off","move":1},{"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"161","deadline":1798184361543}', 1798184361543);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 164, 494, 1798184331803, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"d6801f8e-a352-4e9b-a8f9-5a5a40a88cf7","by":"person","prompt":"164","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184331800}', '[{"type":"CardPlayed","card":"mega-portion","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"165","deadline":1798184331853}', 1798184331858);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 165, 496, 1798184331841, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"3ff8f172-5577-445f-98d0-7a7057f4d7dc","by":"person","prompt":"165","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184331841}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"166","deadline":1798184331891}', 1798184331896);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 168, 505, 1798184332284, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"529e5bc8-756a-4252-80fa-86f72573bbb9","by":"person","prompt":"168","command":{"type":"discard","card":"butter"},"arrivedAt":1798184332284}', '[{"type":"CardDiscarded","seat":3,"card":"butter"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"169","deadline":1798184362284}', 1798184362284);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 169, 508, 1798184332309, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"9ae3973e-4b1a-443a-9f2a-ff1b62f0fd4b","by":"person","prompt":"169","command":{"type":"play","card":"seat-kick","target":3},"arrivedAt":1798184332309}', '[{"type":"CardPlayed","card":"seat-kick","target":3,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"170","deadline":1798184332359}', 1798184332364);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 173, 518, 1798184332509, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardSalvaged","seat":1,"card":"butter"},{"type":"CardSpent","seat":1,"card":"backstage-pass"},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"174","deadline":1798184362509}', 1798184362509);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 174, 523, 1798184332524, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"7799b818-5724-40ff-9ee9-c963e35b50c4","by":"person","prompt":"174","command":{"type":"play","card":"sprinkles","slot":3},"arrivedAt":1798184332524}', '[{"type":"CardPlayed","card":"sprinkles","slot":3,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"175","deadline":1798184332574}', 1798184332579);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 192, 579, 1798184333576, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"a772f821-2b75-4730-9b38-57a52f191b8c","by":"person","prompt":"192","command":{"type":"play","card":"salted"},"arrivedAt":1798184333576}', '[{"type":"CardPlayed","card":"salted","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"193","deadline":1798184333626}', 1798184333631);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 193, 581, 1798184333646, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"salted"},{"type":"CardDrawn","seat":3,"card":"chilli","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"194","deadline":1798184363646}', 1798184363646);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 196, 591, 1798184333850, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"95e6d584-adf9-45a6-b74e-26e5b6be9f6d","by":"person","prompt":"196","command":{"type":"play","card":"butter"},"arrivedAt":1798184333850}', '[{"type":"CardPlayed","card":"butter","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"197","deadline":1798184333900}', 1798184333905);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 198, 595, 1798184333947, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"butter","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"199","deadline":1798184363947}', 1798184363947);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 199, 599, 1798184333984, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"0c1be4a5-66ca-4c4b-b7a3-a92e205a3470","by":"person","prompt":"199","command":{"type":"play","card":"burnt-popcorn","target":1},"arrivedAt":1798184333984}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"200","deadline":1798184334034}', 1798184334039);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 202, 607, 1798184334167, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":3,"from":0,"card":"salted"},{"type":"CardSpent","seat":3,"card":"sticky-fingers"},{"type":"CardDrawn","seat":3,"card":"butter-smear","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"203","deadline":1798184364167}', 1798184364167);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 203, 611, 1798184334404, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"8fe4c3d4-172e-4f2f-acfb-2c89a0888db7","by":"person","prompt":"203","command":{"type":"discard","card":"oh-come-on"},"arrivedAt":1798184334404}', '[{"type":"CardDiscarded","seat":3,"card":"oh-come-on"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"204","deadline":1798184364404}', 1798184364404);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 204, 614, 1798184334445, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"cb52d4e0-6043-4f8c-bc5f-3e163771e3c8","by":"person","prompt":"204","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184334445}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"205","deadline":1798184334495}', 1798184334500);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 205, 616, 1798184334498, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"de006e54-2039-41c9-9693-eeeeef870c89","by":"person","prompt":"205","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184334498}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"206","deadline":1798184334548}', 1798184334553);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 206, 618, 1798184334560, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"dig-the-popper","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"207","deadline":1798184364560}', 1798184364560);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 207, 622, 1798184334635, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"a05a0030-c4bf-4690-93ce-506092dd579b","by":"person","prompt":"207","command":{"type":"draw"},"arrivedAt":1798184334635}', '[{"type":"CardDrawn","seat":1,"card":"hands-off","move":1},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"208","deadline":1798184364635}', 1798184364635);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 176, 529, 1798184332597, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"89cabccc-2da4-40ec-b3e2-dbe7b73d3fde","by":"person","prompt":"176","command":{"type":"play","card":"ushers-broom","slot":2},"arrivedAt":1798184332597}', '[{"type":"CardPlayed","card":"ushers-broom","slot":2,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"177","deadline":1798184332647}', 1798184332652);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 177, 531, 1798184332656, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":3,"slot":2,"card":"butter","toppings":[]},{"type":"CardSpent","seat":3,"card":"ushers-broom"},{"type":"CardDrawn","seat":3,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"178","deadline":1798184362656}', 1798184362656);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 178, 536, 1798184332702, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d89fa990-d817-4d80-9b1b-2a1da1539a1b","by":"person","prompt":"178","command":{"type":"draw"},"arrivedAt":1798184332702}', '[{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":1},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"179","deadline":1798184362702}', 1798184362702);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 179, 540, 1798184332776, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"f156c420-d713-4ebf-a42c-4a1822e2460e","by":"person","prompt":"179","command":{"type":"draw"},"arrivedAt":1798184332776}', '[{"type":"CardDrawn","seat":1,"card":"salted","move":1},{"type":"CardDrawn","seat":1,"card":"seat-kick","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"180","deadline":1798184362776}', 1798184362776);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 180, 543, 1798184332835, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"3a935d5d-9a90-497d-80d4-20d3b9daa3bc","by":"person","prompt":"180","command":{"type":"discard","card":"yes-in-this-one"},"arrivedAt":1798184332835}', '[{"type":"CardDiscarded","seat":1,"card":"yes-in-this-one"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"181","deadline":1798184362835}', 1798184362835);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 181, 546, 1798184332876, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bbb53604-5862-41bd-b454-7faf9d8a349d","by":"person","prompt":"181","command":{"type":"draw"},"arrivedAt":1798184332876}', '[{"type":"CardDrawn","seat":2,"card":"cheese","move":1},{"type":"CardDrawn","seat":2,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"182","deadline":1798184362876}', 1798184362876);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 182, 550, 1798184332952, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"96540bab-5e19-446f-b31b-5a9cb310fc8d","by":"person","prompt":"182","command":{"type":"play","card":"cheese"},"arrivedAt":1798184332952}', '[{"type":"CardPlayed","card":"cheese","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"183","deadline":1798184333002}', 1798184333007);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 183, 552, 1798184332993, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"7eb0b31f-9190-4b8a-b6c0-4ed5efa27a86","by":"person","prompt":"183","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184332993}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"184","deadline":1798184333043}', 1798184333048);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 184, 554, 1798184333078, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":3,"card":"cheese","veto":"hands-off"},{"type":"CardDrawn","seat":3,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"185","deadline":1798184363078}', 1798184363078);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 185, 558, 1798184333114, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"00910e05-2a7b-41a4-bd9e-b8fcae48e028","by":"person","prompt":"185","command":{"type":"draw"},"arrivedAt":1798184333114}', '[{"type":"CardDrawn","seat":0,"card":"dig-the-popper","move":1},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"186","deadline":1798184363114}', 1798184363114);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 186, 561, 1798184333215, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ee9ce09c-3406-4efc-9699-d996c5dccffa","by":"person","prompt":"186","command":{"type":"discard","card":"hands-off"},"arrivedAt":1798184333215}', '[{"type":"CardDiscarded","seat":0,"card":"hands-off"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"187","deadline":1798184363215}', 1798184363215);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 187, 564, 1798184333265, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"5394f3bc-89a4-412a-bffa-455e7acf3888","by":"person","prompt":"187","command":{"type":"play","card":"golden-kernel"},"arrivedAt":1798184333265}', '[{"type":"CardPlayed","card":"golden-kernel","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"188","deadline":1798184333315}', 1798184333320);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 248, 745, 1798184336937, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"butter"},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"249","deadline":1798184366937}', 1798184366937);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 249, 749, 1798184337113, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"98713661-522a-463b-bb7d-f754b2fbfe35","by":"person","prompt":"249","command":{"type":"play","card":"cheese"},"arrivedAt":1798184337113}', '[{"type":"CardPlayed","card":"cheese","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"250","deadline":1798184337163}', 1798184337168);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 250, 751, 1798184337176, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"cheese"},{"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"251","deadline":1798184367176}', 1798184367176);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 251, 755, 1798184337216, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"5496bd9f-707a-49bf-bd1a-12861ca6edbd","by":"person","prompt":"251","command":{"type":"play","card":"butter"},"arrivedAt":1798184337216}', '[{"type":"CardPlayed","card":"butter","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"252","deadline":1798184337266}', 1798184337271);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 252, 757, 1798184337281, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"butter"},{"type":"TrashReshuffled","count":38,"cards":["chilli","dig-the-popper","salted","cheese","butter","hands-off","golden-kernel","cheese","not-in-this-cinema","mega-portion","chilli","backstage-pass","hands-off","dig-the-popper","dig-the-popper","yes-in-this-one","seat-kick","yes-in-this-one","truffle","not-in-this-cinema","chocolate","sticky-fingers","butter","hands-off","not-in-this-cinema","oh-come-on","caramel","not-in-this-cinema","oh-come-on","caramel","seat-kick","ushers-broom","truffle","seat-kick","cheese","hands-off","sticky-fingers","burnt-popcorn"]},{"type":"CardDrawn","seat":3,"card":"chilli","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"253","deadline":1798184367281}', 1798184367281);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 255, 769, 1798184337508, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"dae33135-c262-4310-930c-45725249bf27","by":"person","prompt":"255","command":{"type":"play","card":"burnt-popcorn","target":0},"arrivedAt":1798184337508}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"256","deadline":1798184337558}', 1798184337563);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 197, 593, 1798184333887, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"29a956d0-04bf-4dc2-9f52-1e5cfad4e417","by":"person","prompt":"197","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184333887}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"198","deadline":1798184333937}', 1798184333942);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 200, 601, 1798184334056, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":2,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"201","deadline":1798184364056}', 1798184364056);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 201, 605, 1798184334102, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"6c1959b6-1929-44fe-8e46-f801fed8f5e3","by":"person","prompt":"201","command":{"type":"play","card":"sticky-fingers","target":0},"arrivedAt":1798184334102}', '[{"type":"CardPlayed","card":"sticky-fingers","target":0,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"202","deadline":1798184334152}', 1798184334157);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 209, 628, 1798184334737, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"1c5717c2-a14d-45ce-be63-dac7932439c0","by":"person","prompt":"209","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798184334737}', '[{"type":"CardPlayed","card":"seat-kick","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"210","deadline":1798184334787}', 1798184334792);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 210, 630, 1798184334794, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":1,"slot":4,"card":"burnt-popcorn","toppings":[]},{"type":"CardSpent","seat":2,"card":"seat-kick"},{"type":"CardDrawn","seat":2,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"211","deadline":1798184364794}', 1798184364794);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 212, 637, 1798184334890, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":3,"card":"salted-caramel","slots":[0,4]},{"type":"CardStolen","seat":3,"from":1,"card":"salted"},{"type":"CardDrawn","seat":3,"card":"hands-off","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"213","deadline":1798184364890}', 1798184364890);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 213, 641, 1798184334905, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"794739b4-e591-4e2b-8617-02c633bb40cc","by":"person","prompt":"213","command":{"type":"discard","card":"hands-off"},"arrivedAt":1798184334905}', '[{"type":"CardDiscarded","seat":3,"card":"hands-off"},{"type":"DiscardAsked","seat":3}]', '{"id":"214","deadline":1798184364905}', 1798184364905);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 214, 643, 1798184334979, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"8b99691e-d74f-4f23-931d-3d468c425547","by":"person","prompt":"214","command":{"type":"discard","card":"caramel"},"arrivedAt":1798184334979}', '[{"type":"CardDiscarded","seat":3,"card":"caramel"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"215","deadline":1798184364979}', 1798184364979);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 215, 646, 1798184335023, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"4965ff04-829f-42e3-be38-9faed55d522f","by":"person","prompt":"215","command":{"type":"draw"},"arrivedAt":1798184335023}', '[{"type":"CardDrawn","seat":0,"card":"hands-off","move":1},{"type":"CardDrawn","seat":0,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"216","deadline":1798184365023}', 1798184365023);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 216, 650, 1798184335083, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"a9ed6e6a-887f-428a-b5c1-b4c3ad59250e","by":"person","prompt":"216","command":{"type":"draw"},"arrivedAt":1798184335083}', '[{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":1},{"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"217","deadline":1798184365083}', 1798184365083);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 217, 653, 1798184335157, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"a5e2f8fd-ea48-41d3-8eba-943b2c1db952","by":"person","prompt":"217","command":{"type":"discard","card":"seat-kick"},"arrivedAt":1798184335157}', '[{"type":"CardDiscarded","seat":1,"card":"seat-kick"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"218","deadline":1798184365157}', 1798184365157);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 218, 656, 1798184335203, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"05acc998-df2d-4194-8d1a-4884164320d9","by":"person","prompt":"218","command":{"type":"play","card":"backstage-pass","take":"butter"},"arrivedAt":1798184335202}', '[{"type":"CardPlayed","card":"backstage-pass","take":"butter","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"219","deadline":1798184335253}', 1798184335258);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 219, 658, 1798184335237, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"28d000f8-c1c1-4420-ac96-aae9685d5006","by":"person","prompt":"219","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184335237}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"220","deadline":1798184335287}', 1798184335292);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 222, 666, 1798184335381, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"chilli"},{"type":"CardDrawn","seat":3,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"223","deadline":1798184365381}', 1798184365381);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 230, 690, 1798184335905, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"0da6edf6-7668-4bdc-bfd2-28504d60ad2a","by":"person","prompt":"230","command":{"type":"fuse","fusion":"nacho","slots":[1,4],"target":2},"arrivedAt":1798184335905}', '[{"type":"FusionDeclared","slots":[1,4],"target":2,"seat":3,"card":"nacho"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"231","deadline":1798184335955}', 1798184335960);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 231, 692, 1798184335966, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":3,"card":"nacho","slots":[1,4]},{"type":"SlotTrashed","seat":2,"slot":4,"card":"truffle","toppings":[]},{"type":"CardDrawn","seat":3,"card":"yes-in-this-one","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"232","deadline":1798184365966}', 1798184365966);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 235, 706, 1798184336179, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9ade3d40-ef52-4a9c-ac58-979671090362","by":"person","prompt":"235","command":{"type":"play","card":"butter"},"arrivedAt":1798184336179}', '[{"type":"CardPlayed","card":"butter","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"236","deadline":1798184336229}', 1798184336234);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 236, 708, 1798184336201, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"be2af592-57bb-463f-ac84-5c21b943a5e9","by":"person","prompt":"236","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184336200}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"237","deadline":1798184336251}', 1798184336256);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 237, 710, 1798184336268, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"butter","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"238","deadline":1798184366268}', 1798184366268);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 20, 62, 1798184340928, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"seat-kick","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"21","deadline":1798184370928}', 1798184370928);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 208, 625, 1798184334713, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"58050050-7713-43eb-b38d-11e32f77af42","by":"person","prompt":"208","command":{"type":"discard","card":"oh-come-on"},"arrivedAt":1798184334713}', '[{"type":"CardDiscarded","seat":1,"card":"oh-come-on"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"209","deadline":1798184364713}', 1798184364713);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 211, 635, 1798184334832, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"5177de37-f8ec-4914-8a51-dd4c881b811b","by":"person","prompt":"211","command":{"type":"fuse","fusion":"salted-caramel","slots":[0,4],"target":1},"arrivedAt":1798184334832}', '[{"type":"FusionDeclared","slots":[0,4],"target":1,"seat":3,"card":"salted-caramel"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"212","deadline":1798184334882}', 1798184334887);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 220, 660, 1798184335300, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"backstage-pass","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"221","deadline":1798184365300}', 1798184365300);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 221, 664, 1798184335314, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"ebe4839c-ea0f-4841-96a5-ee11adf6fc36","by":"person","prompt":"221","command":{"type":"play","card":"chilli"},"arrivedAt":1798184335314}', '[{"type":"CardPlayed","card":"chilli","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"222","deadline":1798184335364}', 1798184335369);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 223, 670, 1798184335480, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ed5c163c-2bc6-43c5-9661-164fdb5852b4","by":"person","prompt":"223","command":{"type":"draw"},"arrivedAt":1798184335480}', '[{"type":"CardDrawn","seat":0,"card":"hands-off","move":1},{"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"224","deadline":1798184365480}', 1798184365480);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 224, 673, 1798184335585, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d710cb3e-6585-4292-8bfb-1ab05ed85cd2","by":"person","prompt":"224","command":{"type":"discard","card":"truffle"},"arrivedAt":1798184335585}', '[{"type":"CardDiscarded","seat":0,"card":"truffle"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"225","deadline":1798184365585}', 1798184365585);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 225, 676, 1798184335636, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c4746740-f71e-493f-b525-366ddb7e7f84","by":"person","prompt":"225","command":{"type":"play","card":"cheese"},"arrivedAt":1798184335636}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"226","deadline":1798184335686}', 1798184335691);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 226, 678, 1798184335680, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"c73f7e26-a2f3-4c72-a8ef-6c64b521a16b","by":"person","prompt":"226","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184335680}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"227","deadline":1798184335730}', 1798184335735);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 227, 680, 1798184335753, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"cheese","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"228","deadline":1798184365753}', 1798184365753);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 228, 684, 1798184335785, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"c9e5ed62-a7e6-4603-bd41-0315bf4d8ffc","by":"person","prompt":"228","command":{"type":"play","card":"truffle"},"arrivedAt":1798184335785}', '[{"type":"CardPlayed","card":"truffle","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"229","deadline":1798184335835}', 1798184335840);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 229, 686, 1798184335849, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"truffle"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"230","deadline":1798184365849}', 1798184365849);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 232, 696, 1798184335998, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"090b06f0-3474-4cc3-9ca5-e70d366fa301","by":"person","prompt":"232","command":{"type":"discard","card":"dig-the-popper"},"arrivedAt":1798184335998}', '[{"type":"CardDiscarded","seat":3,"card":"dig-the-popper"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"233","deadline":1798184365998}', 1798184365998);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 233, 699, 1798184336027, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"7d0f6b5c-157d-4881-bcb6-d56728f73ddf","by":"person","prompt":"233","command":{"type":"play","card":"sticky-fingers","target":3},"arrivedAt":1798184336027}', '[{"type":"CardPlayed","card":"sticky-fingers","target":3,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"234","deadline":1798184336077}', 1798184336082);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 234, 701, 1798184336089, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":0,"from":3,"card":"butter-smear"},{"type":"CardSpent","seat":0,"card":"sticky-fingers"},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"235","deadline":1798184366089}', 1798184366089);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 240, 721, 1798184336389, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"018265f9-5864-4afd-b2cb-18a2cf7703fd","by":"person","prompt":"240","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184336389}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"241","deadline":1798184336439}', 1798184336444);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 246, 738, 1798184336828, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":1,"slot":3,"card":"golden-kernel","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"247","deadline":1798184366828}', 1798184366828);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 247, 743, 1798184336866, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"5fbed1aa-5376-4cd8-8cf1-57843f6495ff","by":"person","prompt":"247","command":{"type":"play","card":"butter"},"arrivedAt":1798184336866}', '[{"type":"CardPlayed","card":"butter","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"248","deadline":1798184336916}', 1798184336921);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 253, 762, 1798184337357, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"1171c4ea-c8bd-44b5-899a-fbdfc22b87d5","by":"person","prompt":"253","command":{"type":"play","card":"ushers-broom","slot":3},"arrivedAt":1798184337357}', '[{"type":"CardPlayed","card":"ushers-broom","slot":3,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"254","deadline":1798184337407}', 1798184337412);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 254, 764, 1798184337414, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":3,"card":"butter","toppings":[]},{"type":"CardSpent","seat":0,"card":"ushers-broom"},{"type":"CardDrawn","seat":0,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"255","deadline":1798184367414}', 1798184367414);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 6, 26, 1798184340179, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"da0a996a-585a-4364-82e4-b485e3434c6b","by":"person","prompt":"6","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184340178}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"7","deadline":1798184340229}', 1798184340234);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 238, 714, 1798184336284, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"c7de30d3-7d4a-4d3d-b9fc-dd74319df13a","by":"person","prompt":"238","command":{"type":"play","card":"ushers-broom","slot":1},"arrivedAt":1798184336284}', '[{"type":"CardPlayed","card":"ushers-broom","slot":1,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"239","deadline":1798184336334}', 1798184336339);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 239, 716, 1798184336345, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":2,"slot":1,"card":"chilli","toppings":[]},{"type":"CardSpent","seat":2,"card":"ushers-broom"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"240","deadline":1798184366345}', 1798184366345);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 241, 723, 1798184336446, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardDug","seat":3,"card":"butter"},{"type":"CardDug","seat":3,"card":"mega-portion"},{"type":"CardDug","seat":3,"card":"yes-in-this-one"},{"type":"KeepAsked","seat":3}]', '{"id":"242","deadline":1798184366446}', 1798184366446);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 242, 727, 1798184336595, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"cca74902-7cdb-4fb7-b82a-3058c28110d4","by":"person","prompt":"242","command":{"type":"keep","card":"butter"},"arrivedAt":1798184336595}', '[{"type":"CardKept","seat":3,"card":"butter","trashed":["mega-portion","yes-in-this-one"]},{"type":"CardSpent","seat":3,"card":"dig-the-popper"},{"type":"CardDrawn","seat":3,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"243","deadline":1798184366595}', 1798184366595);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 243, 732, 1798184336664, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"e8059a9d-dbc1-4065-bd87-fd21965effc5","by":"person","prompt":"243","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798184336664}', '[{"type":"CardPlayed","card":"seat-kick","target":1,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"244","deadline":1798184336714}', 1798184336719);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 244, 734, 1798184336721, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c7726748-f490-4764-90e0-4d04b68b2371","by":"person","prompt":"244","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184336721}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"245","deadline":1798184336771}', 1798184336776);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 245, 736, 1798184336767, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"dbcd7366-9e7d-4736-a6a3-d24afc0d9554","by":"person","prompt":"245","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798184336767}', '[{"type":"VetoCountered","seat":3,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"246","deadline":1798184336817}', 1798184336822);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 8, 32, 1798184340282, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"0c1c5661-62d0-4635-9275-28a65df38cb0","by":"person","prompt":"8","command":{"type":"play","card":"cheese"},"arrivedAt":1798184340282}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"9","deadline":1798184340332}', 1798184340337);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 9, 34, 1798184340329, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"f51c7c14-8cae-433f-98da-0bdbd6cf0910","by":"person","prompt":"9","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184340329}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"10","deadline":1798184340379}', 1798184340384);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 10, 36, 1798184340366, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"d0365914-c413-48b0-945b-b5815e74d8a4","by":"person","prompt":"10","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798184340366}', '[{"type":"VetoCountered","seat":3,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"11","deadline":1798184340416}', 1798184340421);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 11, 38, 1798184340396, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"de44f52a-6e2e-41aa-b63b-5ff94c55d049","by":"person","prompt":"11","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184340396}', '[{"type":"VetoThrown","seat":2,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"12","deadline":1798184340446}', 1798184340451);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 12, 40, 1798184340453, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"cheese","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"13","deadline":1798184370453}', 1798184370453);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 13, 44, 1798184340499, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"a641f14c-ea66-4ac7-a9b1-46e4a14b7d9d","by":"person","prompt":"13","command":{"type":"play","card":"butter"},"arrivedAt":1798184340499}', '[{"type":"CardPlayed","card":"butter","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"14","deadline":1798184340549}', 1798184340554);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 14, 46, 1798184340517, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"6e7b9991-e6c7-49df-8911-3ab3ddf3b566","by":"person","prompt":"14","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184340517}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"15","deadline":1798184340567}', 1798184340572);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 15, 48, 1798184340568, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"1c016564-7a05-43a2-9e42-61184461b668","by":"person","prompt":"15","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798184340568}', '[{"type":"VetoCountered","seat":0,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"16","deadline":1798184340618}', 1798184340623);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 16, 50, 1798184340626, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"butter"},{"type":"CardDrawn","seat":2,"card":"golden-kernel","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"17","deadline":1798184370626}', 1798184370626);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 17, 54, 1798184340671, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"be540843-61c6-4460-94a1-73dd2adf89bc","by":"person","prompt":"17","command":{"type":"draw"},"arrivedAt":1798184340671}', '[{"type":"CardDrawn","seat":3,"card":"drizzle","move":1},{"type":"CardDrawn","seat":3,"card":"salted","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"18","deadline":1798184370671}', 1798184370671);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 18, 58, 1798184340824, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"0ce4b5fc-71d9-40a9-a0ad-f7fe6886e6ce","by":"person","prompt":"18","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798184340824}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"19","deadline":1798184340874}', 1798184340879);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 19, 60, 1798184340866, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"f7a72f96-a43a-4aea-9a94-b080918c8a8d","by":"person","prompt":"19","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184340866}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"20","deadline":1798184340916}', 1798184340921);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 256, 771, 1798184337545, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ef25c43f-8611-45a5-8712-d882c909eaa7","by":"person","prompt":"256","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798184337545}', '[{"type":"DefenceRaised","seat":0,"card":"butter-smear"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"257","deadline":1798184337595}', 1798184337600);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 257, 773, 1798184337598, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"e6256567-1c06-4ed7-9896-d77acc4ad38b","by":"person","prompt":"257","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184337598}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"258","deadline":1798184337648}', 1798184337653);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 258, 775, 1798184337655, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"DefenceStopped","seat":0,"card":"butter-smear","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"259","deadline":1798184337705}', 1798184337710);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 259, 777, 1798184337721, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"salted","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"260","deadline":1798184367721}', 1798184367721);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 260, 781, 1798184337799, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"1ad052cc-88cd-4f88-ac72-7ae988b34ad4","by":"person","prompt":"260","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184337799}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"261","deadline":1798184337849}', 1798184337854);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 261, 783, 1798184337857, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"chocolate"},{"type":"CardDrawn","seat":2,"card":"cheese","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"262","deadline":1798184367857}', 1798184367857);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 272, 817, 1798184338457, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"9015c9b6-8704-4623-bd39-6b9dd358bf28","by":"person","prompt":"272","command":{"type":"draw"},"arrivedAt":1798184338457}', '[{"type":"CardDrawn","seat":3,"card":"mega-portion","move":1},{"type":"CardDrawn","seat":3,"card":"chilli","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"273","deadline":1798184368457}', 1798184368457);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 275, 827, 1798184338671, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"e333d352-fef3-40ed-bb14-e65c5a16638d","by":"person","prompt":"275","command":{"type":"play","card":"sticky-fingers","target":3},"arrivedAt":1798184338671}', '[{"type":"CardPlayed","card":"sticky-fingers","target":3,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"276","deadline":1798184338721}', 1798184338726);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 276, 829, 1798184338703, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"264da3fe-c9fa-47c6-943b-4fd69b03ff81","by":"person","prompt":"276","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798184338703}', '[{"type":"DefenceRaised","seat":3,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"277","deadline":1798184338753}', 1798184338758);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 277, 831, 1798184338728, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"c63532af-aa9b-413f-a6f9-3cc694be3682","by":"person","prompt":"277","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184338728}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"278","deadline":1798184338778}', 1798184338783);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 278, 833, 1798184338786, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"DefenceStopped","seat":3,"card":"butter-smear","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"279","deadline":1798184338836}', 1798184338841);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 279, 835, 1798184338837, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ecd04ebf-3cb7-4001-8a6f-955d52e51030","by":"person","prompt":"279","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184338836}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"280","deadline":1798184338887}', 1798184338892);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 280, 837, 1798184338895, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"sticky-fingers","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"281","deadline":1798184368895}', 1798184368895);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 281, 841, 1798184338943, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"88b78f08-d73a-4852-a23d-99090152a18b","by":"person","prompt":"281","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184338943}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"282","deadline":1798184338993}', 1798184338998);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 282, 843, 1798184339001, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"chocolate"},{"type":"CardDrawn","seat":2,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":2},{"type":"MatchWon","by":"credits","winners":[2,3],"places":[3,3,1,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 1, 8, 1798184339858, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8cd9aab9-387d-4e16-97e7-4dc1610f878e","by":"person","prompt":"1","command":{"type":"draw"},"arrivedAt":1798184339858}', '[{"type":"CardDrawn","seat":0,"card":"seat-kick","move":1},{"type":"CardDrawn","seat":0,"card":"sprinkles","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"2","deadline":1798184369858}', 1798184369858);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 2, 12, 1798184339893, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"de83259f-8156-4eb3-9ac7-b80d8a03f85a","by":"person","prompt":"2","command":{"type":"draw"},"arrivedAt":1798184339893}', '[{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":1},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"3","deadline":1798184369893}', 1798184369893);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 3, 16, 1798184339979, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"d181b028-e040-4e49-bdc4-0f8913fc7916","by":"person","prompt":"3","command":{"type":"draw"},"arrivedAt":1798184339979}', '[{"type":"CardDrawn","seat":2,"card":"butter","move":1},{"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"4","deadline":1798184369979}', 1798184369979);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 4, 20, 1798184340081, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"d57e9750-ed0c-494a-bf3e-cbc13a985710","by":"person","prompt":"4","command":{"type":"draw"},"arrivedAt":1798184340081}', '[{"type":"CardDrawn","seat":3,"card":"ushers-broom","move":1},{"type":"CardDrawn","seat":3,"card":"salted","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"5","deadline":1798184370081}', 1798184370081);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 5, 24, 1798184340143, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"6510d4a3-9495-4229-b765-a310fc5658b4","by":"person","prompt":"5","command":{"type":"play","card":"truffle"},"arrivedAt":1798184340143}', '[{"type":"CardPlayed","card":"truffle","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"6","deadline":1798184340193}', 1798184340198);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 262, 787, 1798184337888, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"729e900b-2163-46c6-b2ab-a8b134c04889","by":"person","prompt":"262","command":{"type":"draw"},"arrivedAt":1798184337888}', '[{"type":"CardDrawn","seat":3,"card":"butter","move":1},{"type":"CardDrawn","seat":3,"card":"hands-off","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"263","deadline":1798184367888}', 1798184367888);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 263, 790, 1798184337987, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"a00e8e14-89d7-4851-a6c4-12f407be6ff3","by":"person","prompt":"263","command":{"type":"discard","card":"chilli"},"arrivedAt":1798184337987}', '[{"type":"CardDiscarded","seat":3,"card":"chilli"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"264","deadline":1798184367987}', 1798184367987);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 264, 793, 1798184338032, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"fe788396-da59-43b2-87aa-82193d437957","by":"person","prompt":"264","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798184338032}', '[{"type":"CardPlayed","card":"seat-kick","target":1,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"265","deadline":1798184338082}', 1798184338087);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 265, 795, 1798184338092, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":1,"slot":3,"card":"butter","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"golden-kernel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"266","deadline":1798184368092}', 1798184368092);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 266, 800, 1798184338207, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"96fb5c77-4c0f-40eb-9f0a-58f43f62c8b9","by":"person","prompt":"266","command":{"type":"play","card":"salted"},"arrivedAt":1798184338207}', '[{"type":"CardPlayed","card":"salted","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"267","deadline":1798184338257}', 1798184338262);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 267, 802, 1798184338242, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"af04363e-9c30-47f0-a512-42ea0e32931c","by":"person","prompt":"267","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184338242}', '[{"type":"VetoThrown","seat":3,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"268","deadline":1798184338292}', 1798184338297);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 268, 804, 1798184338289, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"2f9010d6-1191-4bad-9bb2-52b49e540e20","by":"person","prompt":"268","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798184338289}', '[{"type":"VetoCountered","seat":0,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"269","deadline":1798184338339}', 1798184338344);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 269, 806, 1798184338348, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"salted"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"270","deadline":1798184368348}', 1798184368348);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 270, 810, 1798184338362, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"222c8505-f835-473a-a966-dcdf1f6cbde7","by":"person","prompt":"270","command":{"type":"play","card":"ushers-broom","slot":1},"arrivedAt":1798184338362}', '[{"type":"CardPlayed","card":"ushers-broom","slot":1,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"271","deadline":1798184338412}', 1798184338417);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 271, 812, 1798184338427, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":2,"slot":1,"card":"burnt-popcorn","toppings":[]},{"type":"CardSpent","seat":2,"card":"ushers-broom"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"272","deadline":1798184368427}', 1798184368427);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 273, 820, 1798184338551, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"cbbf90dc-b592-408e-82a9-35290655b593","by":"person","prompt":"273","command":{"type":"discard","card":"mega-portion"},"arrivedAt":1798184338551}', '[{"type":"CardDiscarded","seat":3,"card":"mega-portion"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"274","deadline":1798184368551}', 1798184368551);
INSERT INTO public.commits VALUES ('kkfqz2hb769wwhjh', 274, 823, 1798184338582, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"90c8daa8-a0fa-4166-839c-561be57ee52f","by":"person","prompt":"274","command":{"type":"draw"},"arrivedAt":1798184338582}', '[{"type":"CardDrawn","seat":0,"card":"backstage-pass","move":1},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"275","deadline":1798184368582}', 1798184368582);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 0, 1, 1798184339745, 'ddn2sqb5gq35u8g6', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":4,"clock":{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25},"ranked":true},{"type":"DeckShuffled","count":80,"cards":["truffle","yes-in-this-one","chocolate","butter","butter-smear","burnt-popcorn","chilli","ushers-broom","salted","cheese","not-in-this-cinema","hands-off","caramel","butter-extinguisher","truffle","oh-come-on","hands-off","sticky-fingers","yes-in-this-one","sticky-fingers","seat-kick","sprinkles","burnt-popcorn","not-in-this-cinema","butter","butter-smear","ushers-broom","salted","hands-off","dig-the-popper","golden-kernel","drizzle","salted","cheese","ushers-broom","backstage-pass","chilli","sprinkles","salted","drizzle","not-in-this-cinema","seat-kick","mega-portion","burnt-popcorn","seat-kick","not-in-this-cinema","caramel","burnt-popcorn","chocolate","oh-come-on","seat-kick","cheese","butter","burnt-popcorn","salted","oh-come-on","chilli","sticky-fingers","chocolate","truffle","dig-the-popper","caramel","caramel","not-in-this-cinema","butter-extinguisher","mega-portion","chocolate","caramel","hands-off","cheese","chilli","yes-in-this-one","cheese","hands-off","butter-smear","butter","dig-the-popper","butter-extinguisher","butter","mega-portion"]},{"type":"HandDealt","seat":0,"count":5,"cards":["butter","butter-smear","chocolate","truffle","yes-in-this-one"]},{"type":"HandDealt","seat":1,"count":5,"cards":["burnt-popcorn","cheese","chilli","salted","ushers-broom"]},{"type":"HandDealt","seat":2,"count":5,"cards":["butter-extinguisher","caramel","hands-off","not-in-this-cinema","truffle"]},{"type":"HandDealt","seat":3,"count":5,"cards":["hands-off","oh-come-on","sticky-fingers","sticky-fingers","yes-in-this-one"]},{"type":"TurnStarted","seat":0}]', '{"id":"1","deadline":1798184369745}', 1798184369745);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 79, 243, 1798184344221, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"0270b696-e4c4-41ba-9f98-2876ca6113c0","by":"person","prompt":"79","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184344221}', '[{"type":"CardPlayed","card":"chocolate","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"80","deadline":1798184344271}', 1798184344276);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 80, 245, 1798184344281, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"chocolate"},{"type":"CardDrawn","seat":3,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"81","deadline":1798184374281}', 1798184374281);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 81, 249, 1798184344309, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"b741212f-e13f-42e9-93de-6b561c588418","by":"person","prompt":"81","command":{"type":"play","card":"cheese"},"arrivedAt":1798184344309}', '[{"type":"CardPlayed","card":"cheese","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"82","deadline":1798184344359}', 1798184344364);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 21, 66, 1798184340954, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"15e87054-573b-4ab5-9765-a71ac5a1da08","by":"person","prompt":"21","command":{"type":"play","card":"burnt-popcorn","target":0},"arrivedAt":1798184340954}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"22","deadline":1798184341004}', 1798184341009);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 22, 68, 1798184341014, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"23","deadline":1798184371014}', 1798184371014);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 23, 72, 1798184341034, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"af901668-e254-40ac-907b-47f417b63ef3","by":"person","prompt":"23","command":{"type":"play","card":"truffle"},"arrivedAt":1798184341034}', '[{"type":"CardPlayed","card":"truffle","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"24","deadline":1798184341084}', 1798184341089);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 24, 74, 1798184341093, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"truffle"},{"type":"CardDrawn","seat":2,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"25","deadline":1798184371093}', 1798184371093);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 25, 78, 1798184341154, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"2b688379-243c-4765-b465-428db790c00f","by":"person","prompt":"25","command":{"type":"play","card":"sticky-fingers","target":1},"arrivedAt":1798184341154}', '[{"type":"CardPlayed","card":"sticky-fingers","target":1,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"26","deadline":1798184341204}', 1798184341209);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 26, 80, 1798184341212, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":3,"from":1,"card":"ushers-broom"},{"type":"CardSpent","seat":3,"card":"sticky-fingers"},{"type":"CardDrawn","seat":3,"card":"chilli","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"27","deadline":1798184371212}', 1798184371212);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 27, 84, 1798184341249, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"b072873e-aa4f-4b24-87eb-1d47413b9094","by":"person","prompt":"27","command":{"type":"discard","card":"drizzle"},"arrivedAt":1798184341249}', '[{"type":"CardDiscarded","seat":3,"card":"drizzle"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"28","deadline":1798184371249}', 1798184371249);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 28, 87, 1798184341321, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8cce565f-7a03-4848-985a-34dff3a920b7","by":"person","prompt":"28","command":{"type":"draw"},"arrivedAt":1798184341321}', '[{"type":"CardDrawn","seat":0,"card":"sprinkles","move":1},{"type":"CardDrawn","seat":0,"card":"salted","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"29","deadline":1798184371321}', 1798184371321);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 29, 91, 1798184341342, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"2558ece9-1845-4033-af55-4a8ec115b24b","by":"person","prompt":"29","command":{"type":"play","card":"chilli"},"arrivedAt":1798184341342}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"30","deadline":1798184341392}', 1798184341397);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 35, 108, 1798184341655, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"097ed260-45f1-40ab-93a1-cbcd04f4c049","by":"person","prompt":"35","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798184341655}', '[{"type":"VetoCountered","seat":3,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"36","deadline":1798184341705}', 1798184341710);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 36, 110, 1798184341714, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"salted"},{"type":"CardDrawn","seat":3,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"37","deadline":1798184371714}', 1798184371714);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 37, 114, 1798184341742, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ecadeb20-0806-4113-bc55-601dfa18c6fb","by":"person","prompt":"37","command":{"type":"play","card":"salted"},"arrivedAt":1798184341742}', '[{"type":"CardPlayed","card":"salted","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"38","deadline":1798184341792}', 1798184341797);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 38, 116, 1798184341806, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"salted"},{"type":"CardDrawn","seat":0,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"39","deadline":1798184371806}', 1798184371806);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 39, 120, 1798184341890, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c521a0a1-f3c3-420c-b945-177c3873076d","by":"person","prompt":"39","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798184341890}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"40","deadline":1798184341940}', 1798184341945);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 40, 122, 1798184341948, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"41","deadline":1798184371948}', 1798184371948);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 45, 139, 1798184342208, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"bf5d8e1d-2ce6-4b61-a597-851018e84340","by":"person","prompt":"45","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184342208}', '[{"type":"VetoThrown","seat":3,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"46","deadline":1798184342258}', 1798184342263);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 46, 141, 1798184342272, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"butter","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"47","deadline":1798184372272}', 1798184372272);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 49, 152, 1798184342474, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"7bf80e2e-e023-433f-9b0b-5b4b15df704d","by":"person","prompt":"49","command":{"type":"play","card":"seat-kick","target":0},"arrivedAt":1798184342474}', '[{"type":"CardPlayed","card":"seat-kick","target":0,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"50","deadline":1798184342524}', 1798184342529);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 50, 154, 1798184342539, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":1,"card":"salted","toppings":[]},{"type":"CardSpent","seat":2,"card":"seat-kick"},{"type":"CardDrawn","seat":2,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"51","deadline":1798184372539}', 1798184372539);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 51, 159, 1798184342588, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"81eee104-e2fe-45f1-b1eb-0174a75b72dd","by":"person","prompt":"51","command":{"type":"play","card":"golden-kernel"},"arrivedAt":1798184342588}', '[{"type":"CardPlayed","card":"golden-kernel","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"52","deadline":1798184342638}', 1798184342643);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 30, 93, 1798184341402, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"chilli"},{"type":"CardDrawn","seat":1,"card":"drizzle","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"31","deadline":1798184371402}', 1798184371402);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 31, 97, 1798184341411, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"843cc03e-fd55-4427-8864-7e5aac3cccb0","by":"person","prompt":"31","command":{"type":"play","card":"backstage-pass","take":"yes-in-this-one"},"arrivedAt":1798184341411}', '[{"type":"CardPlayed","card":"backstage-pass","take":"yes-in-this-one","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"32","deadline":1798184341461}', 1798184341466);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 32, 99, 1798184341479, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardSalvaged","seat":2,"card":"yes-in-this-one"},{"type":"CardSpent","seat":2,"card":"backstage-pass"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"33","deadline":1798184371479}', 1798184371479);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 33, 104, 1798184341571, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"f3dc94db-dad1-41c1-b717-dae132b269a0","by":"person","prompt":"33","command":{"type":"play","card":"salted"},"arrivedAt":1798184341571}', '[{"type":"CardPlayed","card":"salted","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"34","deadline":1798184341621}', 1798184341626);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 34, 106, 1798184341597, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"5d27d783-c0f5-4c64-9459-54c9cf5ef40b","by":"person","prompt":"34","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184341597}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"35","deadline":1798184341647}', 1798184341652);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 41, 126, 1798184341978, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"eb662e1f-c61c-4a28-a3cb-4ed4b109493d","by":"person","prompt":"41","command":{"type":"fuse","fusion":"truffle-butter","slots":[0,1],"target":3},"arrivedAt":1798184341978}', '[{"type":"FusionDeclared","slots":[0,1],"target":3,"seat":2,"card":"truffle-butter"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"42","deadline":1798184342028}', 1798184342033);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 42, 128, 1798184342045, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":2,"card":"truffle-butter","slots":[0,1]},{"type":"HandsSwapped","seat":2,"target":3,"gave":{"count":5,"cards":["butter-extinguisher","butter-smear","caramel","golden-kernel","yes-in-this-one"]},"got":{"count":6,"cards":["chilli","salted","seat-kick","sticky-fingers","ushers-broom","ushers-broom"]}},{"type":"CardDrawn","seat":2,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"43","deadline":1798184372045}', 1798184372045);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 43, 133, 1798184342071, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"3652bb85-95b4-4226-b60d-cef2dd2f5ad4","by":"person","prompt":"43","command":{"type":"draw"},"arrivedAt":1798184342071}', '[{"type":"CardDrawn","seat":3,"card":"not-in-this-cinema","move":1},{"type":"CardDrawn","seat":3,"card":"caramel","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"44","deadline":1798184372071}', 1798184372071);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 44, 137, 1798184342161, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"89f9e010-f66e-435a-8d57-5930451b3210","by":"person","prompt":"44","command":{"type":"play","card":"butter"},"arrivedAt":1798184342161}', '[{"type":"CardPlayed","card":"butter","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"45","deadline":1798184342211}', 1798184342216);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 47, 145, 1798184342349, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"98df4906-c7c9-4eb2-b49a-e580f03706c5","by":"person","prompt":"47","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798184342349}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"48","deadline":1798184342399}', 1798184342404);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 48, 147, 1798184342418, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":1,"slot":0,"card":"chilli","toppings":[]},{"type":"CardSpent","seat":1,"card":"ushers-broom"},{"type":"CardDrawn","seat":1,"card":"chocolate","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"49","deadline":1798184372418}', 1798184372418);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 54, 167, 1798184342802, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"cheese"},{"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"55","deadline":1798184372802}', 1798184372802);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 55, 171, 1798184342944, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"7340933b-0dba-4c22-857d-8e2e0f57a5a4","by":"person","prompt":"55","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798184342943}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"56","deadline":1798184342994}', 1798184342999);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 56, 173, 1798184343015, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"57","deadline":1798184373015}', 1798184373015);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 57, 177, 1798184343054, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"60eac3fa-3aa5-4f4e-a89d-a24d9deedbfd","by":"person","prompt":"57","command":{"type":"play","card":"sticky-fingers","target":0},"arrivedAt":1798184343054}', '[{"type":"CardPlayed","card":"sticky-fingers","target":0,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"58","deadline":1798184343104}', 1798184343109);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 58, 179, 1798184343120, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":2,"from":0,"card":"butter-smear"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"burnt-popcorn","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"59","deadline":1798184373120}', 1798184373120);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 65, 196, 1798184343527, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":1,"card":"cheese","toppings":[]},{"type":"CardSpent","seat":3,"card":"seat-kick"},{"type":"CardDrawn","seat":3,"card":"salted","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"66","deadline":1798184373527}', 1798184373527);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 66, 201, 1798184343549, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"6e61a764-2002-4ac0-9437-c35933b8eea6","by":"person","prompt":"66","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184343549}', '[{"type":"CardPlayed","card":"mega-portion","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"67","deadline":1798184343599}', 1798184343604);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 69, 209, 1798184343700, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"chocolate"},{"type":"CardDrawn","seat":1,"card":"chilli","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"70","deadline":1798184373700}', 1798184373700);
INSERT INTO public.commits VALUES ('23guysuu58568say', 39, 99, 1798184350647, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"9a2eb93e-4f04-471f-98f6-57ce146c0e4f","by":"person","prompt":"25","command":{"type":"pass"},"arrivedAt":1798184350647}', '[{"type":"SeatPassed","seat":0}]', '{"id":"25","deadline":1798184410590}', 1798184410840);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 52, 161, 1798184342648, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"golden-kernel"},{"type":"CardDrawn","seat":3,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"53","deadline":1798184372648}', 1798184372648);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 53, 165, 1798184342728, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"1bd00afb-9b9e-4b91-9967-5c8f7823fc4c","by":"person","prompt":"53","command":{"type":"play","card":"cheese"},"arrivedAt":1798184342728}', '[{"type":"CardPlayed","card":"cheese","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"54","deadline":1798184342778}', 1798184342783);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 59, 183, 1798184343174, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"1df82726-f326-420b-99e0-a283f2dec076","by":"person","prompt":"59","command":{"type":"discard","card":"salted"},"arrivedAt":1798184343174}', '[{"type":"CardDiscarded","seat":2,"card":"salted"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"60","deadline":1798184373174}', 1798184373174);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 60, 186, 1798184343276, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"47f37630-650c-4cf8-912d-05b5cd95943b","by":"person","prompt":"60","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798184343276}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"61","deadline":1798184343326}', 1798184343331);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 61, 188, 1798184343304, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"e2590441-7e7a-4978-b430-ba03a1b20ca9","by":"person","prompt":"61","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798184343304}', '[{"type":"DefenceRaised","seat":2,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"62","deadline":1798184343354}', 1798184343359);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 62, 190, 1798184343373, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"AttackDeflected","seat":2,"card":"butter-smear","target":3},{"type":"WindowOpened","seats":[0,1,2,3]}]', '{"id":"63","deadline":1798184343423}', 1798184343428);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 63, 192, 1798184343406, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"c34abd69-96ce-4406-a811-64362a988099","by":"person","prompt":"63","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798184343406}', '[{"type":"DefenceRaised","seat":3,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"64","deadline":1798184343456}', 1798184343461);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 64, 194, 1798184343467, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"AttackDeflected","seat":3,"card":"butter-smear","target":0},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"65","deadline":1798184343517}', 1798184343522);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 67, 203, 1798184343608, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"mega-portion"},{"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"68","deadline":1798184373608}', 1798184373608);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 68, 207, 1798184343641, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ee1fa9a8-d1f0-444e-a9af-6d65ae848e65","by":"person","prompt":"68","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184343641}', '[{"type":"CardPlayed","card":"chocolate","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"69","deadline":1798184343691}', 1798184343696);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 74, 226, 1798184343921, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"966022e5-a479-4c39-8ad7-e3309f63556b","by":"person","prompt":"74","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184343921}', '[{"type":"CardPlayed","card":"chocolate","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"75","deadline":1798184343971}', 1798184343976);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 75, 228, 1798184343981, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"chocolate"},{"type":"CardDrawn","seat":0,"card":"truffle","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"76","deadline":1798184373981}', 1798184373981);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 76, 232, 1798184344054, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"4926986e-af45-4607-817a-cfeee2a1934c","by":"person","prompt":"76","command":{"type":"draw"},"arrivedAt":1798184344054}', '[{"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":1},{"type":"CardDrawn","seat":1,"card":"caramel","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"77","deadline":1798184374054}', 1798184374054);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 77, 236, 1798184344132, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"92ed39da-ddaa-43c3-a252-49446d8b43b5","by":"person","prompt":"77","command":{"type":"play","card":"seat-kick","target":0},"arrivedAt":1798184344132}', '[{"type":"CardPlayed","card":"seat-kick","target":0,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"78","deadline":1798184344182}', 1798184344187);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 78, 238, 1798184344208, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":2,"card":"chocolate","toppings":[]},{"type":"CardSpent","seat":2,"card":"seat-kick"},{"type":"CardDrawn","seat":2,"card":"caramel","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"79","deadline":1798184374208}', 1798184374208);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 84, 257, 1798184344477, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ba225db7-6a40-4560-9386-9101b1e1338f","by":"person","prompt":"84","command":{"type":"play","card":"caramel"},"arrivedAt":1798184344477}', '[{"type":"CardPlayed","card":"caramel","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"85","deadline":1798184344527}', 1798184344532);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 88, 270, 1798184344699, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"4c9d5da6-938c-409b-ae13-d2aa3aee1bee","by":"person","prompt":"88","command":{"type":"play","card":"caramel"},"arrivedAt":1798184344699}', '[{"type":"CardPlayed","card":"caramel","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"89","deadline":1798184344749}', 1798184344754);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 97, 294, 1798184345131, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":2,"slot":0,"card":"burnt-popcorn","toppings":[]},{"type":"CardSpent","seat":2,"card":"ushers-broom"},{"type":"CardDrawn","seat":2,"card":"chilli","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"98","deadline":1798184375131}', 1798184375131);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 98, 299, 1798184345151, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"9cb9eed2-8ce0-4e52-acc6-10ef01ef1501","by":"person","prompt":"98","command":{"type":"fuse","fusion":"salted-caramel","slots":[2,4],"target":0},"arrivedAt":1798184345151}', '[{"type":"FusionDeclared","slots":[2,4],"target":0,"seat":3,"card":"salted-caramel"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"99","deadline":1798184345201}', 1798184345206);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 99, 301, 1798184345208, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":3,"card":"salted-caramel","slots":[2,4]},{"type":"CardStolen","seat":3,"from":0,"card":"sprinkles"},{"type":"CardDrawn","seat":3,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"100","deadline":1798184375208}', 1798184375208);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 66, 174, 1798184355705, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:46","by":"bot","prompt":"46","command":{"type":"pass"},"arrivedAt":1798184355704}', '[{"type":"SeatPassed","seat":2}]', '{"id":"46","deadline":1798184415699}', 1798184415949);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 70, 213, 1798184343761, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"41342f00-c4e4-4aef-9b39-6b74e37a933c","by":"person","prompt":"70","command":{"type":"play","card":"ushers-broom","slot":2},"arrivedAt":1798184343761}', '[{"type":"CardPlayed","card":"ushers-broom","slot":2,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"71","deadline":1798184343811}', 1798184343816);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 71, 215, 1798184343819, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":2,"slot":2,"card":"burnt-popcorn","toppings":[]},{"type":"CardSpent","seat":2,"card":"ushers-broom"},{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"72","deadline":1798184373819}', 1798184373819);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 72, 220, 1798184343849, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"362e5817-735b-4f94-864d-a19112b09f6d","by":"person","prompt":"72","command":{"type":"play","card":"salted"},"arrivedAt":1798184343849}', '[{"type":"CardPlayed","card":"salted","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"73","deadline":1798184343899}', 1798184343904);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 73, 222, 1798184343906, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"salted"},{"type":"CardDrawn","seat":3,"card":"chocolate","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"74","deadline":1798184373906}', 1798184373906);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 136, 415, 1798184347469, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"7a822cff-061c-4d79-9749-e60912f61cf3","by":"person","prompt":"136","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184347469}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"137","deadline":1798184347519}', 1798184347524);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 146, 443, 1798184347995, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"afe8afa3-a557-4d63-a9c5-65dda4f19097","by":"person","prompt":"146","command":{"type":"play","card":"chilli"},"arrivedAt":1798184347995}', '[{"type":"CardPlayed","card":"chilli","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"147","deadline":1798184348045}', 1798184348050);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 147, 445, 1798184348053, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"chilli"},{"type":"CardDrawn","seat":2,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"148","deadline":1798184378053}', 1798184378053);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 148, 449, 1798184348101, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"ae296180-7b80-41b9-8946-6db93470803c","by":"person","prompt":"148","command":{"type":"draw"},"arrivedAt":1798184348101}', '[{"type":"CardDrawn","seat":3,"card":"butter-smear","move":1},{"type":"CardDrawn","seat":3,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"149","deadline":1798184378101}', 1798184378101);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 149, 452, 1798184348186, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"4a046016-4089-4fb3-b145-90e94b1e06bc","by":"person","prompt":"149","command":{"type":"discard","card":"not-in-this-cinema"},"arrivedAt":1798184348186}', '[{"type":"CardDiscarded","seat":3,"card":"not-in-this-cinema"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"150","deadline":1798184378186}', 1798184378186);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 150, 455, 1798184348308, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"284671cf-aa2c-46f6-a7a1-06f880cf78d8","by":"person","prompt":"150","command":{"type":"play","card":"salted"},"arrivedAt":1798184348308}', '[{"type":"CardPlayed","card":"salted","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"151","deadline":1798184348358}', 1798184348363);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 151, 457, 1798184348374, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"salted"},{"type":"CardDrawn","seat":0,"card":"salted","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"152","deadline":1798184378374}', 1798184378374);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 152, 461, 1798184348444, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"82fe2e1a-ab04-4cc8-a77a-f1eddd5c1670","by":"person","prompt":"152","command":{"type":"play","card":"chilli"},"arrivedAt":1798184348444}', '[{"type":"CardPlayed","card":"chilli","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"153","deadline":1798184348494}', 1798184348499);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 153, 463, 1798184348516, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"chilli"},{"type":"CardDrawn","seat":1,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"154","deadline":1798184378516}', 1798184378516);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 154, 467, 1798184348561, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"2e101175-3482-4822-9629-886c7beffd41","by":"person","prompt":"154","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184348561}', '[{"type":"CardPlayed","card":"mega-portion","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"155","deadline":1798184348611}', 1798184348616);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 155, 469, 1798184348618, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"mega-portion"},{"type":"MatchWon","by":"points","winners":[2],"places":[2,2,1,2]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('23guysuu58568say', 2, 9, 1798184349244, 'ddn2sqb5gq35u8g6', '{"kind":"match"}', '[{"type":"MatchPaused","seat":0}]', '{"id":"2","deadline":null}', NULL);
INSERT INTO public.commits VALUES ('23guysuu58568say', 17, 44, 1798184349782, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:10","by":"bot","prompt":"10","command":{"type":"play","card":"butter"},"arrivedAt":1798184349781}', '[{"type":"CardPlayed","card":"butter","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"11","deadline":1798184409782}', 1798184410032);
INSERT INTO public.commits VALUES ('23guysuu58568say', 18, 46, 1798184349850, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8235eb24-a915-43d6-ad17-f75e81f3401f","by":"person","prompt":"11","command":{"type":"pass"},"arrivedAt":1798184349850}', '[{"type":"SeatPassed","seat":0}]', '{"id":"11","deadline":1798184409782}', 1798184410032);
INSERT INTO public.commits VALUES ('23guysuu58568say', 19, 47, 1798184349883, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"495d71bf-21fd-431f-8b7d-f62f38c02698","by":"person","prompt":"11","command":{"type":"pass"},"arrivedAt":1798184349883}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"butter"},{"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"12","deadline":1798270749883}', 1798270749883);
INSERT INTO public.commits VALUES ('23guysuu58568say', 20, 52, 1798184349944, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"06f007a8-21bb-4a86-aa67-6e9438bea990","by":"person","prompt":"12","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184349944}', '[{"type":"CardPlayed","card":"mega-portion","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"13","deadline":1798184409944}', 1798184349944);
INSERT INTO public.commits VALUES ('23guysuu58568say', 23, 57, 1798184350027, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"1d5394d4-11dc-46b9-a637-3d6446b99ef5","by":"person","prompt":"14","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798184350027}', '[{"type":"VetoCountered","seat":0,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"15","deadline":1798184410027}', 1798184350027);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 82, 251, 1798184344319, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"437fe960-5be4-413d-97cc-3ba284a7dae6","by":"person","prompt":"82","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184344319}', '[{"type":"VetoThrown","seat":3,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"83","deadline":1798184344369}', 1798184344374);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 83, 253, 1798184344378, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":0,"card":"cheese","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"84","deadline":1798184374378}', 1798184374378);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 85, 259, 1798184344534, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"caramel"},{"type":"CardDrawn","seat":1,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"86","deadline":1798184374534}', 1798184374534);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 86, 263, 1798184344568, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"7284b50e-a7c7-48c8-9df9-77cba9c63bc4","by":"person","prompt":"86","command":{"type":"play","card":"sticky-fingers","target":0},"arrivedAt":1798184344568}', '[{"type":"CardPlayed","card":"sticky-fingers","target":0,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"87","deadline":1798184344618}', 1798184344623);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 87, 265, 1798184344632, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardStolen","seat":2,"from":0,"card":"butter-extinguisher"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"chocolate","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"88","deadline":1798184374632}', 1798184374632);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 89, 272, 1798184344758, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":3,"card":"caramel"},{"type":"CardDrawn","seat":3,"card":"caramel","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"90","deadline":1798184374758}', 1798184374758);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 90, 276, 1798184344777, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"c9c7962d-0447-42df-b958-4e73f0a256eb","by":"person","prompt":"90","command":{"type":"play","card":"truffle"},"arrivedAt":1798184344777}', '[{"type":"CardPlayed","card":"truffle","seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"91","deadline":1798184344827}', 1798184344832);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 91, 278, 1798184344834, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":0,"card":"truffle"},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"92","deadline":1798184374834}', 1798184374834);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 92, 282, 1798184344879, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"531fb5d4-b949-46d5-9265-edbf3d8b1b73","by":"person","prompt":"92","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184344879}', '[{"type":"CardPlayed","card":"mega-portion","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"93","deadline":1798184344929}', 1798184344934);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 93, 284, 1798184344936, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"mega-portion"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"94","deadline":1798184374936}', 1798184374936);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 94, 288, 1798184344986, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"0ea5d6df-5fc5-41d2-b217-636ab5a3689c","by":"person","prompt":"94","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798184344986}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"95","deadline":1798184345036}', 1798184345041);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 95, 290, 1798184345040, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"6abe31f5-7f47-4df7-bd84-470322fa1de5","by":"person","prompt":"95","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184345040}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"96","deadline":1798184345090}', 1798184345095);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 96, 292, 1798184345070, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"84c50b9b-54d7-49af-adee-b8428e48a99f","by":"person","prompt":"96","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798184345070}', '[{"type":"VetoCountered","seat":2,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"97","deadline":1798184345120}', 1798184345125);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 100, 306, 1798184345224, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ac4f8b69-a8d0-4bb0-b881-0074d26072ce","by":"person","prompt":"100","command":{"type":"draw"},"arrivedAt":1798184345224}', '[{"type":"CardDrawn","seat":0,"card":"cheese","move":1},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"101","deadline":1798184375224}', 1798184375224);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 101, 310, 1798184345291, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"f26729b6-bec2-4ca2-aef3-e33b87f82984","by":"person","prompt":"101","command":{"type":"fuse","fusion":"fudge","slots":[0,1],"target":2},"arrivedAt":1798184345291}', '[{"type":"FusionDeclared","slots":[0,1],"target":2,"seat":1,"card":"fudge"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"102","deadline":1798184345341}', 1798184345346);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 102, 312, 1798184345339, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"cd73a4e9-9876-4871-ab94-c2b000ad86c2","by":"person","prompt":"102","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184345339}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"103","deadline":1798184345389}', 1798184345394);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 103, 314, 1798184345397, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":1,"card":"fudge","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"butter-smear","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"104","deadline":1798184375397}', 1798184375397);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 107, 326, 1798184345622, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"11dcd2a4-ec5f-40ce-9293-da2a23bfb86f","by":"person","prompt":"107","command":{"type":"play","card":"sprinkles","slot":2},"arrivedAt":1798184345622}', '[{"type":"CardPlayed","card":"sprinkles","slot":2,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"108","deadline":1798184345672}', 1798184345677);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 108, 328, 1798184345680, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":3,"card":"sprinkles","slot":2,"onto":"chocolate"},{"type":"CardDrawn","seat":3,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"109","deadline":1798184375680}', 1798184375680);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 113, 342, 1798184345909, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"FusionCompleted","seat":1,"card":"fudge","slots":[0,1]},{"type":"SeatStalled","seat":2},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"114","deadline":1798184375909}', 1798184375909);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 67, 175, 1798184355715, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"1a5b2169-f76a-4c44-8dc3-0d99c9f82157","by":"person","prompt":"46","command":{"type":"pass"},"arrivedAt":1798184355715}', '[{"type":"SeatPassed","seat":1}]', '{"id":"46","deadline":1798184415699}', 1798184415949);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 104, 317, 1798184345471, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8f8b9e8f-725e-4931-8d5a-3523ef04e534","by":"person","prompt":"104","command":{"type":"discard","card":"drizzle"},"arrivedAt":1798184345471}', '[{"type":"CardDiscarded","seat":1,"card":"drizzle"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"105","deadline":1798184375471}', 1798184375471);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 105, 320, 1798184345537, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"f2db4f31-f1bf-4811-993e-3c42b28c7a61","by":"person","prompt":"105","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184345537}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"106","deadline":1798184345587}', 1798184345592);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 106, 322, 1798184345604, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"chocolate"},{"type":"CardDrawn","seat":2,"card":"butter","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"107","deadline":1798184375604}', 1798184375604);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 109, 332, 1798184345706, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"67ba67c7-9e55-4eb8-a642-64623e21fac8","by":"person","prompt":"109","command":{"type":"play","card":"burnt-popcorn","target":3},"arrivedAt":1798184345706}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":3,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"110","deadline":1798184345756}', 1798184345761);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 110, 334, 1798184345732, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"53428c52-95ab-4464-ad4d-06217f8dbaef","by":"person","prompt":"110","command":{"type":"defend","card":"butter-extinguisher"},"arrivedAt":1798184345732}', '[{"type":"DefenceRaised","seat":3,"card":"butter-extinguisher"},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"111","deadline":1798184345782}', 1798184345787);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 111, 336, 1798184345790, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"AttackExtinguished","seat":3,"card":"butter-extinguisher","attack":"burnt-popcorn"},{"type":"CardDrawn","seat":0,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"112","deadline":1798184375790}', 1798184375790);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 112, 340, 1798184345839, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"3e8680f2-d85c-4a98-8368-da7f8a07371b","by":"person","prompt":"112","command":{"type":"fuse","fusion":"fudge","slots":[0,1],"target":2},"arrivedAt":1798184345839}', '[{"type":"FusionDeclared","slots":[0,1],"target":2,"seat":1,"card":"fudge"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"113","deadline":1798184345889}', 1798184345894);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 117, 356, 1798184346207, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"369f7089-9a6e-405c-acc2-0fbe0284d8c9","by":"person","prompt":"117","command":{"type":"draw"},"arrivedAt":1798184346207}', '[{"type":"CardDrawn","seat":3,"card":"oh-come-on","move":1},{"type":"CardDrawn","seat":3,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"118","deadline":1798184376207}', 1798184376207);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 118, 360, 1798184346293, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"198a73cd-6b1d-4b32-b611-3406f7c1dbbb","by":"person","prompt":"118","command":{"type":"play","card":"sprinkles","slot":2},"arrivedAt":1798184346293}', '[{"type":"CardPlayed","card":"sprinkles","slot":2,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"119","deadline":1798184346343}', 1798184346348);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 119, 362, 1798184346351, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"ToppingAdded","seat":0,"card":"sprinkles","slot":2,"onto":"truffle"},{"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"120","deadline":1798184376351}', 1798184376351);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 120, 366, 1798184346411, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"cd021ca1-1757-43e1-b445-b0e0797a9d63","by":"person","prompt":"120","command":{"type":"play","card":"butter"},"arrivedAt":1798184346411}', '[{"type":"CardPlayed","card":"butter","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"121","deadline":1798184346461}', 1798184346466);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 121, 368, 1798184346480, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":1,"card":"butter"},{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"122","deadline":1798184376480}', 1798184376480);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 122, 372, 1798184346493, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"91662401-5af9-45b4-9476-b8cea878a8d4","by":"person","prompt":"122","command":{"type":"draw"},"arrivedAt":1798184346493}', '[{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":1},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"123","deadline":1798184376493}', 1798184376493);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 123, 375, 1798184346613, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"36ef267f-45c0-47b4-8a7e-63c1c60ac303","by":"person","prompt":"123","command":{"type":"discard","card":"not-in-this-cinema"},"arrivedAt":1798184346613}', '[{"type":"CardDiscarded","seat":2,"card":"not-in-this-cinema"},{"type":"DiscardAsked","seat":2}]', '{"id":"124","deadline":1798184376613}', 1798184376613);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 124, 377, 1798184346726, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"a829a264-d87c-4b86-9554-7eed5307a2e2","by":"person","prompt":"124","command":{"type":"discard","card":"sticky-fingers"},"arrivedAt":1798184346726}', '[{"type":"CardDiscarded","seat":2,"card":"sticky-fingers"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"125","deadline":1798184376726}', 1798184376726);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 125, 380, 1798184346798, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"a87e2cf5-1e39-4227-a8b0-15abd70678fc","by":"person","prompt":"125","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184346798}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"126","deadline":1798184346848}', 1798184346853);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 126, 382, 1798184346863, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardDug","seat":3,"card":"sticky-fingers"},{"type":"CardDug","seat":3,"card":"truffle"},{"type":"CardDug","seat":3,"card":"butter-extinguisher"},{"type":"KeepAsked","seat":3}]', '{"id":"127","deadline":1798184376863}', 1798184376863);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 127, 386, 1798184346893, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"f58dffae-7814-41a0-a7e0-569fc167b06f","by":"person","prompt":"127","command":{"type":"keep","card":"butter-extinguisher"},"arrivedAt":1798184346893}', '[{"type":"CardKept","seat":3,"card":"butter-extinguisher","trashed":["sticky-fingers","truffle"]},{"type":"CardSpent","seat":3,"card":"dig-the-popper"},{"type":"CardDrawn","seat":3,"card":"drizzle","move":2},{"type":"DiscardAsked","seat":3}]', '{"id":"128","deadline":1798184376893}', 1798184376893);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 128, 390, 1798184346986, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"1ac27d1f-9d05-42a2-900b-a2d8fad02d17","by":"person","prompt":"128","command":{"type":"discard","card":"drizzle"},"arrivedAt":1798184346986}', '[{"type":"CardDiscarded","seat":3,"card":"drizzle"},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"129","deadline":1798184376986}', 1798184376986);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 114, 346, 1798184345955, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"3ac7ee35-8d75-4fa3-acef-803b88fa2f24","by":"person","prompt":"114","command":{"type":"discard","card":"butter"},"arrivedAt":1798184345955}', '[{"type":"CardDiscarded","seat":1,"card":"butter"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"115","deadline":1798184375955}', 1798184375955);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 115, 349, 1798184346025, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"d1bd8127-ddf3-4df5-b3d5-841b3c4a3da6","by":"person","prompt":"115","command":{"type":"draw"},"arrivedAt":1798184346025}', '[{"type":"CardDrawn","seat":2,"card":"mega-portion","move":1},{"type":"TrashReshuffled","count":48,"cards":["butter","oh-come-on","seat-kick","ushers-broom","burnt-popcorn","sticky-fingers","not-in-this-cinema","sticky-fingers","truffle","butter-extinguisher","drizzle","cheese","butter","truffle","hands-off","butter","hands-off","caramel","hands-off","salted","cheese","seat-kick","butter-smear","not-in-this-cinema","salted","butter-smear","chilli","chocolate","oh-come-on","salted","chocolate","burnt-popcorn","burnt-popcorn","seat-kick","drizzle","yes-in-this-one","caramel","cheese","hands-off","not-in-this-cinema","backstage-pass","not-in-this-cinema","seat-kick","ushers-broom","not-in-this-cinema","ushers-broom","hands-off","sticky-fingers"]},{"type":"CardDrawn","seat":2,"card":"butter","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"116","deadline":1798184376025}', 1798184376025);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 116, 353, 1798184346121, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"f68f8e52-2fb4-4b36-a39f-12a593261401","by":"person","prompt":"116","command":{"type":"discard","card":"butter-extinguisher"},"arrivedAt":1798184346121}', '[{"type":"CardDiscarded","seat":2,"card":"butter-extinguisher"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"117","deadline":1798184376121}', 1798184376121);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 133, 406, 1798184347258, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ca7465f4-c5e8-47a7-ab64-1d7f8345df76","by":"person","prompt":"133","command":{"type":"keep","card":"hands-off"},"arrivedAt":1798184347258}', '[{"type":"CardKept","seat":1,"card":"hands-off","trashed":["butter","truffle"]},{"type":"CardSpent","seat":1,"card":"dig-the-popper"},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"134","deadline":1798184377258}', 1798184377258);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 134, 410, 1798184347351, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"08cdd8c0-ef93-44dc-984e-b4e2a6ef1f0a","by":"person","prompt":"134","command":{"type":"discard","card":"salted"},"arrivedAt":1798184347351}', '[{"type":"CardDiscarded","seat":1,"card":"salted"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"135","deadline":1798184377351}', 1798184377351);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 135, 413, 1798184347423, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"e05bf0b1-f380-4d0c-9132-a5e724c6bf73","by":"person","prompt":"135","command":{"type":"play","card":"burnt-popcorn","target":3},"arrivedAt":1798184347423}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":3,"seat":2},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"136","deadline":1798184347473}', 1798184347478);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 137, 417, 1798184347532, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":2,"card":"burnt-popcorn","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"hands-off","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":3}]', '{"id":"138","deadline":1798184377532}', 1798184377532);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 138, 421, 1798184347579, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"a00b88b9-96b0-42ca-ba81-253f6f2c757d","by":"person","prompt":"138","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798184347579}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":3},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"139","deadline":1798184347629}', 1798184347634);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 139, 423, 1798184347601, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"b48f01d2-5e77-4c34-a8b1-373bfbe5dcbb","by":"person","prompt":"139","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184347601}', '[{"type":"VetoThrown","seat":2,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1,3]}]', '{"id":"140","deadline":1798184347651}', 1798184347656);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 140, 425, 1798184347660, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"MoveStopped","seat":3,"card":"seat-kick","veto":"hands-off"},{"type":"CardDrawn","seat":3,"card":"caramel","move":2},{"type":"TurnEnded","seat":3},{"type":"TurnStarted","seat":0}]', '{"id":"141","deadline":1798184377660}', 1798184377660);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 141, 429, 1798184347758, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"dda7b8fd-d9af-4175-8a6d-1d9fcdcfcd1d","by":"person","prompt":"141","command":{"type":"draw"},"arrivedAt":1798184347757}', '[{"type":"CardDrawn","seat":0,"card":"hands-off","move":1},{"type":"CardDrawn","seat":0,"card":"salted","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"142","deadline":1798184377758}', 1798184377758);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 142, 433, 1798184347822, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"21239554-c494-45d4-acbf-a8202dd6f76d","by":"person","prompt":"142","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798184347822}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"143","deadline":1798184347872}', 1798184347877);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 143, 435, 1798184347877, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"67405e5c-1389-4393-9ccb-f74403932e41","by":"person","prompt":"143","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184347877}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"144","deadline":1798184347927}', 1798184347932);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 144, 437, 1798184347901, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":3,"id":"062b7090-7ba4-442d-871e-f9d0e13342ad","by":"person","prompt":"144","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798184347901}', '[{"type":"VetoCountered","seat":3,"card":"oh-come-on","veto":"hands-off"},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"145","deadline":1798184347951}', 1798184347956);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 145, 439, 1798184347962, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"BucketFilled","seat":2,"card":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"146","deadline":1798184377962}', 1798184377962);
INSERT INTO public.commits VALUES ('23guysuu58568say', 31, 76, 1798184350313, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"a2b392df-cc3b-4e84-9f64-0c54b711c0b2","by":"person","prompt":"19","command":{"type":"pass"},"arrivedAt":1798184350313}', '[{"type":"SeatPassed","seat":0},{"type":"ToppingAdded","seat":2,"card":"drizzle","slot":0,"onto":"butter"},{"type":"CardDrawn","seat":2,"card":"salted","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"20","deadline":1798270750313}', 1798270750313);
INSERT INTO public.commits VALUES ('23guysuu58568say', 32, 81, 1798184350381, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"664264d6-6f1e-48ee-a5c4-130a86ba8442","by":"person","prompt":"20","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184350381}', '[{"type":"CardPlayed","card":"chocolate","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"21","deadline":1798184410381}', 1798184350381);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 129, 393, 1798184347050, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"38fa4b5c-85a7-424b-a714-081d5d922a1d","by":"person","prompt":"129","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798184347050}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":0},{"type":"WindowOpened","seats":[1,2,3]}]', '{"id":"130","deadline":1798184347100}', 1798184347105);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 130, 395, 1798184347108, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"SlotTrashed","seat":0,"slot":0,"card":"burnt-popcorn","toppings":[]},{"type":"CardSpent","seat":0,"card":"ushers-broom"},{"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"131","deadline":1798184377108}', 1798184377108);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 131, 400, 1798184347156, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"01d039cc-ad1c-45d7-b2fa-d9b550c05123","by":"person","prompt":"131","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184347156}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":1},{"type":"WindowOpened","seats":[0,2,3]}]', '{"id":"132","deadline":1798184347206}', 1798184347211);
INSERT INTO public.commits VALUES ('9rs4592dx648jqef', 132, 402, 1798184347217, 'ddn2sqb5gq35u8g6', '{"kind":"expiry"}', '[{"type":"CardDug","seat":1,"card":"butter"},{"type":"CardDug","seat":1,"card":"truffle"},{"type":"CardDug","seat":1,"card":"hands-off"},{"type":"KeepAsked","seat":1}]', '{"id":"133","deadline":1798184377217}', 1798184377217);
INSERT INTO public.commits VALUES ('23guysuu58568say', 3, 10, 1798184349271, 'ddn2sqb5gq35u8g6', '{"kind":"match"}', '[{"type":"MatchResumed","seat":0}]', '{"id":"2","deadline":1798184409271}', 1798184409521);
INSERT INTO public.commits VALUES ('23guysuu58568say', 4, 11, 1798184349312, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"4999dc13-689f-463f-93d6-258772c7116c","by":"person","prompt":"2","command":{"type":"pass"},"arrivedAt":1798184349312}', '[{"type":"SeatPassed","seat":0}]', '{"id":"2","deadline":1798184409271}', 1798184409521);
INSERT INTO public.commits VALUES ('23guysuu58568say', 5, 12, 1798184349348, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"1279d5f0-a99a-4443-851e-410b5fa66601","by":"person","prompt":"2","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184349348}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"3","deadline":1798184409348}', 1798184349348);
INSERT INTO public.commits VALUES ('23guysuu58568say', 6, 14, 1798184349359, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:3","by":"bot","prompt":"3","command":{"type":"pass"},"arrivedAt":1798184349358}', '[{"type":"SeatPassed","seat":2}]', '{"id":"3","deadline":1798184409348}', 1798184409598);
INSERT INTO public.commits VALUES ('23guysuu58568say', 7, 15, 1798184349433, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"2426ecbe-3965-45ce-a1dc-9816a0728eba","by":"person","prompt":"3","command":{"type":"pass"},"arrivedAt":1798184349433}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":2,"card":"chocolate","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"butter","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"4","deadline":1798270749433}', 1798270749433);
INSERT INTO public.commits VALUES ('23guysuu58568say', 13, 35, 1798184349673, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:8","by":"bot","prompt":"8","command":{"type":"pass"},"arrivedAt":1798184349672}', '[{"type":"SeatPassed","seat":2}]', '{"id":"8","deadline":1798184409665}', 1798184409915);
INSERT INTO public.commits VALUES ('23guysuu58568say', 14, 36, 1798184349744, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"b75fe202-865d-4ca4-b011-31ce32fced4f","by":"person","prompt":"8","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184349744}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"9","deadline":1798184409744}', 1798184349744);
INSERT INTO public.commits VALUES ('23guysuu58568say', 16, 39, 1798184349771, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"657a4bed-712e-4534-99c5-9fbda8accbc1","by":"person","prompt":"9","command":{"type":"pass"},"arrivedAt":1798184349771}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":1,"card":"cheese","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"caramel","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"10","deadline":1798270749771}', 1798184349771);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 13, 44, 1798184362139, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:8","by":"bot","prompt":"8","command":{"type":"serve","cards":["calabresa","vinagrete"]},"arrivedAt":1798184362109}', '[{"type":"MealServed","seat":2,"cards":["calabresa","vinagrete"]},{"type":"AnswerAsked","seat":1}]', '{"id":"9","deadline":1798270762139}', 1798270762139);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 14, 46, 1798184362258, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"fc2a5918-a0a1-4869-b1a1-02f57577bb6d","by":"person","prompt":"9","command":{"type":"answer","add":["pimenta","torresmo"],"salad":false,"water":false},"arrivedAt":1798184362258}', '[{"type":"InvitationAnswered","seat":1,"add":["pimenta","torresmo"]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"10","deadline":1798270762258}', 1798184362258);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 17, 57, 1798184362470, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"4ebd2a0e-942a-441b-b21c-4e7a8a46a48f","by":"person","prompt":"11","command":{"type":"serve","cards":["ovo-colorido","pizza"]},"arrivedAt":1798184362470}', '[{"type":"MealServed","seat":1,"cards":["ovo-colorido","pizza"]},{"type":"EveryoneJoined","card":"pizza","seats":[0]},{"type":"AnswerAsked","seat":2}]', '{"id":"12","deadline":1798270762470}', 1798184362470);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 18, 60, 1798184362477, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:12","by":"bot","prompt":"12","command":{"type":"answer","add":["batata-frita","caipirinha"],"salad":false,"water":false},"arrivedAt":1798184362476}', '[{"type":"InvitationAnswered","seat":2,"add":["batata-frita","caipirinha"]},{"type":"AnswerAsked","seat":0}]', '{"id":"13","deadline":1798270762477}', 1798270762477);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 19, 62, 1798184362533, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"456eeb09-3dc1-448a-9c92-c921ec3fc2db","by":"person","prompt":"13","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798184362533}', '[{"type":"InvitationAnswered","seat":0,"add":[]},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"14","deadline":1798270762533}', 1798184362533);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 20, 64, 1798184362558, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:14","by":"bot","prompt":"14","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362549}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"14","deadline":1798270762533}', 1798270762533);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 21, 65, 1798184362581, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c769deed-daf2-4523-97f4-0728356938a8","by":"person","prompt":"14","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362581}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"14","deadline":1798270762533}', 1798270762533);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 27, 87, 1798184362877, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"11eac993-25e0-47e6-8f93-de08eb04c7bd","by":"person","prompt":"18","command":{"type":"serve","cards":["calabresa","pimenta"]},"arrivedAt":1798184362877}', '[{"type":"MealServed","seat":0,"cards":["calabresa","pimenta"]},{"type":"AnswerAsked","seat":1}]', '{"id":"19","deadline":1798270762877}', 1798270762877);
INSERT INTO public.commits VALUES ('23guysuu58568say', 0, 1, 1798184348950, 'ddn2sqb5gq35u8g6', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":80,"cards":["mega-portion","hands-off","dig-the-popper","oh-come-on","hands-off","salted","chocolate","cheese","hands-off","caramel","chocolate","drizzle","butter-extinguisher","dig-the-popper","hands-off","butter","golden-kernel","cheese","ushers-broom","chocolate","caramel","butter-extinguisher","chilli","yes-in-this-one","salted","seat-kick","caramel","ushers-broom","cheese","truffle","butter-smear","sprinkles","butter","not-in-this-cinema","oh-come-on","mega-portion","salted","salted","sticky-fingers","hands-off","chilli","not-in-this-cinema","ushers-broom","chilli","cheese","butter-smear","seat-kick","backstage-pass","salted","butter-smear","burnt-popcorn","oh-come-on","mega-portion","butter-extinguisher","not-in-this-cinema","truffle","burnt-popcorn","sticky-fingers","butter","sprinkles","butter","not-in-this-cinema","cheese","chilli","burnt-popcorn","caramel","seat-kick","truffle","yes-in-this-one","dig-the-popper","burnt-popcorn","caramel","drizzle","seat-kick","yes-in-this-one","chocolate","not-in-this-cinema","butter","sticky-fingers","burnt-popcorn"]},{"type":"HandDealt","seat":0,"count":5,"cards":["dig-the-popper","hands-off","hands-off","mega-portion","oh-come-on"]},{"type":"HandDealt","seat":1,"count":5,"cards":["caramel","cheese","chocolate","hands-off","salted"]},{"type":"HandDealt","seat":2,"count":5,"cards":["butter-extinguisher","chocolate","dig-the-popper","drizzle","hands-off"]},{"type":"TurnStarted","seat":2}]', '{"id":"1","deadline":1798270748950}', 1798184348950);
INSERT INTO public.commits VALUES ('23guysuu58568say', 1, 7, 1798184349028, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:1","by":"bot","prompt":"1","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184349021}', '[{"type":"CardPlayed","card":"chocolate","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"2","deadline":1798184409028}', 1798184409278);
INSERT INTO public.commits VALUES ('23guysuu58568say', 8, 20, 1798184349516, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"56f0ff4b-b890-48ee-8693-c1dd083e7988","by":"person","prompt":"4","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184349516}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"5","deadline":1798184409516}', 1798184349516);
INSERT INTO public.commits VALUES ('23guysuu58568say', 9, 22, 1798184349526, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:5","by":"bot","prompt":"5","command":{"type":"pass"},"arrivedAt":1798184349525}', '[{"type":"SeatPassed","seat":2}]', '{"id":"5","deadline":1798184409516}', 1798184409766);
INSERT INTO public.commits VALUES ('23guysuu58568say', 10, 23, 1798184349567, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"a105c213-c850-4267-a0b2-f6aed6921f78","by":"person","prompt":"5","command":{"type":"pass"},"arrivedAt":1798184349566}', '[{"type":"SeatPassed","seat":1},{"type":"CardDug","seat":0,"card":"golden-kernel"},{"type":"CardDug","seat":0,"card":"cheese"},{"type":"CardDug","seat":0,"card":"ushers-broom"},{"type":"KeepAsked","seat":0}]', '{"id":"6","deadline":1798270749567}', 1798270749567);
INSERT INTO public.commits VALUES ('23guysuu58568say', 11, 28, 1798184349634, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"c7df063c-5d5a-447c-8984-f9e77b883f02","by":"person","prompt":"6","command":{"type":"keep","card":"ushers-broom"},"arrivedAt":1798184349634}', '[{"type":"CardKept","seat":0,"card":"ushers-broom","trashed":["cheese","golden-kernel"]},{"type":"CardSpent","seat":0,"card":"dig-the-popper"},{"type":"CardDrawn","seat":0,"card":"chocolate","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"7","deadline":1798270749634}', 1798270749634);
INSERT INTO public.commits VALUES ('23guysuu58568say', 12, 33, 1798184349665, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"e3b96715-5154-4cfa-bb7d-e91c6b3a63e4","by":"person","prompt":"7","command":{"type":"play","card":"cheese"},"arrivedAt":1798184349665}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"8","deadline":1798184409665}', 1798184349665);
INSERT INTO public.commits VALUES ('23guysuu58568say', 15, 38, 1798184349752, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:9","by":"bot","prompt":"9","command":{"type":"pass"},"arrivedAt":1798184349752}', '[{"type":"SeatPassed","seat":2}]', '{"id":"9","deadline":1798184409744}', 1798184409994);
INSERT INTO public.commits VALUES ('23guysuu58568say', 21, 54, 1798184349955, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:13","by":"bot","prompt":"13","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184349955}', '[{"type":"VetoThrown","seat":2,"card":"hands-off"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"14","deadline":1798184409955}', 1798184410205);
INSERT INTO public.commits VALUES ('23guysuu58568say', 22, 56, 1798184349970, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"b33417c9-de6f-49a0-8e83-389acc28d2ed","by":"person","prompt":"14","command":{"type":"pass"},"arrivedAt":1798184349970}', '[{"type":"SeatPassed","seat":1}]', '{"id":"14","deadline":1798184409955}', 1798184410205);
INSERT INTO public.commits VALUES ('23guysuu58568say', 24, 59, 1798184350034, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:15","by":"bot","prompt":"15","command":{"type":"pass"},"arrivedAt":1798184350033}', '[{"type":"SeatPassed","seat":2}]', '{"id":"15","deadline":1798184410027}', 1798184410277);
INSERT INTO public.commits VALUES ('23guysuu58568say', 25, 60, 1798184350052, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"4b344761-cf38-481c-8b79-c45aebee00a5","by":"person","prompt":"15","command":{"type":"pass"},"arrivedAt":1798184350052}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"mega-portion"},{"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"16","deadline":1798270750052}', 1798270750052);
INSERT INTO public.commits VALUES ('23guysuu58568say', 26, 65, 1798184350134, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"81c69323-3d2a-4360-a0da-1da538d66b09","by":"person","prompt":"16","command":{"type":"play","card":"caramel"},"arrivedAt":1798184350134}', '[{"type":"CardPlayed","card":"caramel","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"17","deadline":1798184410134}', 1798184350134);
INSERT INTO public.commits VALUES ('23guysuu58568say', 27, 67, 1798184350147, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:17","by":"bot","prompt":"17","command":{"type":"pass"},"arrivedAt":1798184350146}', '[{"type":"SeatPassed","seat":2}]', '{"id":"17","deadline":1798184410134}', 1798184410384);
INSERT INTO public.commits VALUES ('23guysuu58568say', 28, 68, 1798184350208, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"205ccd7c-40ee-4056-8261-4f0ce0f6d7e5","by":"person","prompt":"17","command":{"type":"pass"},"arrivedAt":1798184350208}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"caramel"},{"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"18","deadline":1798270750208}', 1798184350208);
INSERT INTO public.commits VALUES ('23guysuu58568say', 29, 73, 1798184350213, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:18","by":"bot","prompt":"18","command":{"type":"play","card":"drizzle","slot":0},"arrivedAt":1798184350213}', '[{"type":"CardPlayed","card":"drizzle","slot":0,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"19","deadline":1798184410213}', 1798184410463);
INSERT INTO public.commits VALUES ('23guysuu58568say', 30, 75, 1798184350232, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"3fe1213d-7298-4763-b702-769aa4d1b8a6","by":"person","prompt":"19","command":{"type":"pass"},"arrivedAt":1798184350232}', '[{"type":"SeatPassed","seat":1}]', '{"id":"19","deadline":1798184410213}', 1798184410463);
INSERT INTO public.commits VALUES ('23guysuu58568say', 34, 84, 1798184350414, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"cc539237-5d33-4609-87fc-600b6fa9b5f2","by":"person","prompt":"21","command":{"type":"pass"},"arrivedAt":1798184350414}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"chocolate"},{"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"22","deadline":1798270750414}', 1798270750414);
INSERT INTO public.commits VALUES ('23guysuu58568say', 35, 89, 1798184350501, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"a216ac7f-9dda-4c9b-bf53-0a7b2838e0ef","by":"person","prompt":"22","command":{"type":"play","card":"caramel"},"arrivedAt":1798184350501}', '[{"type":"CardPlayed","card":"caramel","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"23","deadline":1798184410501}', 1798184350501);
INSERT INTO public.commits VALUES ('23guysuu58568say', 36, 91, 1798184350506, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:23","by":"bot","prompt":"23","command":{"type":"pass"},"arrivedAt":1798184350506}', '[{"type":"SeatPassed","seat":2}]', '{"id":"23","deadline":1798184410501}', 1798184410751);
INSERT INTO public.commits VALUES ('23guysuu58568say', 37, 92, 1798184350573, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"3d1a61ca-09ac-4cc9-bf1a-d48d21b32328","by":"person","prompt":"23","command":{"type":"pass"},"arrivedAt":1798184350573}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"caramel"},{"type":"CardDrawn","seat":1,"card":"caramel","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"24","deadline":1798270750573}', 1798184350573);
INSERT INTO public.commits VALUES ('23guysuu58568say', 38, 97, 1798184350590, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:24","by":"bot","prompt":"24","command":{"type":"play","card":"salted"},"arrivedAt":1798184350588}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"25","deadline":1798184410590}', 1798184410840);
INSERT INTO public.commits VALUES ('23guysuu58568say', 43, 108, 1798184350784, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"296b4661-0e91-4be7-b1f5-8ee5583d7ca2","by":"person","prompt":"27","command":{"type":"pass"},"arrivedAt":1798184350784}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"chilli"},{"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"28","deadline":1798270750784}', 1798270750784);
INSERT INTO public.commits VALUES ('23guysuu58568say', 44, 113, 1798184350866, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"43a21d39-b83b-445b-b15a-651032e0c181","by":"person","prompt":"28","command":{"type":"play","card":"salted"},"arrivedAt":1798184350866}', '[{"type":"CardPlayed","card":"salted","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"29","deadline":1798184410866}', 1798184350866);
INSERT INTO public.commits VALUES ('23guysuu58568say', 45, 115, 1798184350874, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:29","by":"bot","prompt":"29","command":{"type":"pass"},"arrivedAt":1798184350874}', '[{"type":"SeatPassed","seat":2}]', '{"id":"29","deadline":1798184410866}', 1798184411116);
INSERT INTO public.commits VALUES ('23guysuu58568say', 47, 118, 1798184350929, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:30","by":"bot","prompt":"30","command":{"type":"pass"},"arrivedAt":1798184350928}', '[{"type":"SeatPassed","seat":2}]', '{"id":"30","deadline":1798184410919}', 1798184411169);
INSERT INTO public.commits VALUES ('23guysuu58568say', 48, 119, 1798184350949, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"4c9385ad-6518-4494-9049-002020a2721c","by":"person","prompt":"30","command":{"type":"pass"},"arrivedAt":1798184350949}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":1,"card":"salted","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"truffle","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"31","deadline":1798270750949}', 1798184350949);
INSERT INTO public.commits VALUES ('23guysuu58568say', 54, 139, 1798184351151, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:35","by":"bot","prompt":"35","command":{"type":"pass"},"arrivedAt":1798184351151}', '[{"type":"SeatPassed","seat":2}]', '{"id":"35","deadline":1798184411139}', 1798184411389);
INSERT INTO public.commits VALUES ('23guysuu58568say', 55, 140, 1798184351199, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"a8b17b55-2a24-449e-b37c-46402f64eea3","by":"person","prompt":"35","command":{"type":"pass"},"arrivedAt":1798184351199}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"chocolate"},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"36","deadline":1798270751199}', 1798184351199);
INSERT INTO public.commits VALUES ('23guysuu58568say', 58, 149, 1798184351228, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:38","by":"bot","prompt":"38","command":{"type":"pass"},"arrivedAt":1798184351228}', '[{"type":"SeatPassed","seat":2}]', '{"id":"38","deadline":1798184411214}', 1798184411464);
INSERT INTO public.commits VALUES ('23guysuu58568say', 62, 158, 1798184351402, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"16cd6ab7-446c-4bc6-82a4-a86d48445163","by":"person","prompt":"40","command":{"type":"pass"},"arrivedAt":1798184351402}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"cheese"},{"type":"CardDrawn","seat":0,"card":"mega-portion","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"41","deadline":1798270751402}', 1798270751402);
INSERT INTO public.commits VALUES ('23guysuu58568say', 63, 163, 1798184351480, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"00059715-8b3e-47cf-9afc-181f6fb1ea40","by":"person","prompt":"41","command":{"type":"fuse","fusion":"fudge","slots":[1,2],"target":0},"arrivedAt":1798184351480}', '[{"type":"FusionDeclared","slots":[1,2],"target":0,"seat":1,"card":"fudge"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"42","deadline":1798184411480}', 1798184351480);
INSERT INTO public.commits VALUES ('23guysuu58568say', 64, 165, 1798184351483, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:42","by":"bot","prompt":"42","command":{"type":"pass"},"arrivedAt":1798184351483}', '[{"type":"SeatPassed","seat":2}]', '{"id":"42","deadline":1798184411480}', 1798184411730);
INSERT INTO public.commits VALUES ('23guysuu58568say', 65, 166, 1798184351538, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8c76b504-da98-4a76-9fd0-a917e1c5d400","by":"person","prompt":"42","command":{"type":"pass"},"arrivedAt":1798184351538}', '[{"type":"SeatPassed","seat":0},{"type":"FusionCompleted","seat":1,"card":"fudge","slots":[1,2]},{"type":"SeatStalled","seat":0},{"type":"CardDrawn","seat":1,"card":"salted","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"43","deadline":1798270751538}', 1798184351538);
INSERT INTO public.commits VALUES ('23guysuu58568say', 66, 172, 1798184351553, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:43","by":"bot","prompt":"43","command":{"type":"draw"},"arrivedAt":1798184351552}', '[{"type":"CardDrawn","seat":2,"card":"salted","move":1},{"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"44","deadline":1798270751553}', 1798270751553);
INSERT INTO public.commits VALUES ('23guysuu58568say', 67, 176, 1798184351673, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"4594a98a-50d8-43f8-a62b-064403e24122","by":"person","prompt":"44","command":{"type":"draw"},"arrivedAt":1798184351673}', '[{"type":"CardDrawn","seat":0,"card":"hands-off","move":1},{"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"type":"DiscardAsked","seat":0}]', '{"id":"45","deadline":1798270751673}', 1798270751673);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 57, 155, 1798184355547, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ae517683-9a2e-4e72-a634-3766ea81731a","by":"person","prompt":"40","command":{"type":"play","card":"seat-kick","target":2},"arrivedAt":1798184355547}', '[{"type":"CardPlayed","card":"seat-kick","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"41","deadline":1798184415547}', 1798184355547);
INSERT INTO public.commits VALUES ('23guysuu58568say', 40, 100, 1798184350681, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"77a8a18e-39bf-4f74-9d18-c1b3ac58e5ea","by":"person","prompt":"25","command":{"type":"pass"},"arrivedAt":1798184350681}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"salted"},{"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"26","deadline":1798270750681}', 1798270750681);
INSERT INTO public.commits VALUES ('23guysuu58568say', 41, 105, 1798184350747, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"2eef3478-9f19-4fdc-9d84-45de242793fb","by":"person","prompt":"26","command":{"type":"play","card":"chilli"},"arrivedAt":1798184350747}', '[{"type":"CardPlayed","card":"chilli","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"27","deadline":1798184410747}', 1798184350747);
INSERT INTO public.commits VALUES ('23guysuu58568say', 42, 107, 1798184350757, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:27","by":"bot","prompt":"27","command":{"type":"pass"},"arrivedAt":1798184350757}', '[{"type":"SeatPassed","seat":2}]', '{"id":"27","deadline":1798184410747}', 1798184410997);
INSERT INTO public.commits VALUES ('23guysuu58568say', 46, 116, 1798184350919, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"35b7840c-4d59-446b-9bdf-0d1d746958b0","by":"person","prompt":"29","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184350919}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"30","deadline":1798184410919}', 1798184350919);
INSERT INTO public.commits VALUES ('23guysuu58568say', 49, 124, 1798184350974, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:31","by":"bot","prompt":"31","command":{"type":"fuse","fusion":"cinema-classic","slots":[0,1],"target":0},"arrivedAt":1798184350972}', '[{"type":"FusionDeclared","slots":[0,1],"target":0,"seat":2,"card":"cinema-classic"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"32","deadline":1798184410974}', 1798184411224);
INSERT INTO public.commits VALUES ('23guysuu58568say', 50, 126, 1798184351034, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"5d103051-5cde-471f-a5a5-18933f618cac","by":"person","prompt":"32","command":{"type":"pass"},"arrivedAt":1798184351034}', '[{"type":"SeatPassed","seat":0}]', '{"id":"32","deadline":1798184410974}', 1798184411224);
INSERT INTO public.commits VALUES ('23guysuu58568say', 51, 127, 1798184351057, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"24dfd920-0bcc-4fe3-9862-173df45de905","by":"person","prompt":"32","command":{"type":"pass"},"arrivedAt":1798184351057}', '[{"type":"SeatPassed","seat":1},{"type":"FusionCompleted","seat":2,"card":"cinema-classic","slots":[0,1]},{"type":"FlavourBounced","seat":0,"slot":2,"card":"chilli","toppings":[]},{"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"33","deadline":1798270751057}', 1798270751057);
INSERT INTO public.commits VALUES ('23guysuu58568say', 52, 133, 1798184351114, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"5f7bf15b-9351-431a-807a-2948ccb7405c","by":"person","prompt":"33","command":{"type":"draw"},"arrivedAt":1798184351114}', '[{"type":"CardDrawn","seat":0,"card":"sprinkles","move":1},{"type":"CardDrawn","seat":0,"card":"butter","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"34","deadline":1798270751114}', 1798270751114);
INSERT INTO public.commits VALUES ('23guysuu58568say', 53, 137, 1798184351139, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ead2c1f0-3be4-4140-9cf7-049044eb5fef","by":"person","prompt":"34","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184351139}', '[{"type":"CardPlayed","card":"chocolate","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"35","deadline":1798184411139}', 1798184351139);
INSERT INTO public.commits VALUES ('23guysuu58568say', 56, 145, 1798184351205, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:36","by":"bot","prompt":"36","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184351203}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"37","deadline":1798184411205}', 1798184411455);
INSERT INTO public.commits VALUES ('23guysuu58568say', 57, 147, 1798184351214, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"5af66ff7-fc8d-41fa-8ad3-23f8952d8d4b","by":"person","prompt":"37","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184351214}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"38","deadline":1798184411214}', 1798184351214);
INSERT INTO public.commits VALUES ('23guysuu58568say', 59, 150, 1798184351297, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"b7f6a2de-c8b7-4899-85a9-d41e50c07d04","by":"person","prompt":"38","command":{"type":"pass"},"arrivedAt":1798184351297}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":2,"card":"dig-the-popper","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":2,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"39","deadline":1798270751297}', 1798270751297);
INSERT INTO public.commits VALUES ('23guysuu58568say', 60, 155, 1798184351367, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"44058453-ff87-4d00-86dc-f49f6403f1a2","by":"person","prompt":"39","command":{"type":"play","card":"cheese"},"arrivedAt":1798184351367}', '[{"type":"CardPlayed","card":"cheese","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"40","deadline":1798184411367}', 1798184351367);
INSERT INTO public.commits VALUES ('23guysuu58568say', 61, 157, 1798184351376, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:40","by":"bot","prompt":"40","command":{"type":"pass"},"arrivedAt":1798184351376}', '[{"type":"SeatPassed","seat":2}]', '{"id":"40","deadline":1798184411367}', 1798184411617);
INSERT INTO public.commits VALUES ('23guysuu58568say', 69, 182, 1798184351839, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"5b813ed1-3fa2-4a5b-a5db-31c9c42c5290","by":"person","prompt":"46","command":{"type":"play","card":"truffle"},"arrivedAt":1798184351839}', '[{"type":"CardPlayed","card":"truffle","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"47","deadline":1798184411839}', 1798184351839);
INSERT INTO public.commits VALUES ('23guysuu58568say', 70, 184, 1798184351846, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:47","by":"bot","prompt":"47","command":{"type":"pass"},"arrivedAt":1798184351845}', '[{"type":"SeatPassed","seat":2}]', '{"id":"47","deadline":1798184411839}', 1798184412089);
INSERT INTO public.commits VALUES ('23guysuu58568say', 73, 192, 1798184352013, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"912c11ac-ed32-45c1-b4d2-7f5c0c3923c5","by":"person","prompt":"49","command":{"type":"pass"},"arrivedAt":1798184352013}', '[{"type":"SeatPassed","seat":0}]', '{"id":"49","deadline":1798184411928}', 1798184412178);
INSERT INTO public.commits VALUES ('23guysuu58568say', 74, 193, 1798184352046, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"b776148a-eefb-4557-bc77-2c5fdf98ac61","by":"person","prompt":"49","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184352046}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"50","deadline":1798184412046}', 1798184352046);
INSERT INTO public.commits VALUES ('23guysuu58568say', 75, 195, 1798184352057, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:50","by":"bot","prompt":"50","command":{"type":"pass"},"arrivedAt":1798184352057}', '[{"type":"SeatPassed","seat":2}]', '{"id":"50","deadline":1798184412046}', 1798184412296);
INSERT INTO public.commits VALUES ('23guysuu58568say', 76, 196, 1798184352131, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"68bf323b-e7d7-4bf8-a586-91d7a3ac4ea9","by":"person","prompt":"50","command":{"type":"pass"},"arrivedAt":1798184352131}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":2,"card":"salted","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"51","deadline":1798270752131}', 1798270752131);
INSERT INTO public.commits VALUES ('23guysuu58568say', 68, 179, 1798184351809, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"a6dc9fa1-d241-4e24-8def-579e19a5354f","by":"person","prompt":"45","command":{"type":"discard","card":"hands-off"},"arrivedAt":1798184351809}', '[{"type":"CardDiscarded","seat":0,"card":"hands-off"},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"46","deadline":1798270751809}', 1798270751809);
INSERT INTO public.commits VALUES ('23guysuu58568say', 71, 185, 1798184351903, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"c3304a7e-405a-44c3-9a5c-503c8ba10619","by":"person","prompt":"47","command":{"type":"pass"},"arrivedAt":1798184351903}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"truffle"},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"48","deadline":1798270751903}', 1798184351903);
INSERT INTO public.commits VALUES ('23guysuu58568say', 72, 190, 1798184351928, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:48","by":"bot","prompt":"48","command":{"type":"play","card":"salted"},"arrivedAt":1798184351916}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"49","deadline":1798184411928}', 1798184412178);
INSERT INTO public.commits VALUES ('23guysuu58568say', 80, 210, 1798184352383, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"3dfe1536-3dd1-4742-b0d7-9f3aed24b21a","by":"person","prompt":"53","command":{"type":"play","card":"caramel"},"arrivedAt":1798184352383}', '[{"type":"CardPlayed","card":"caramel","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"54","deadline":1798184412383}', 1798184352383);
INSERT INTO public.commits VALUES ('23guysuu58568say', 83, 218, 1798184352464, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:55","by":"bot","prompt":"55","command":{"type":"play","card":"sticky-fingers","target":0},"arrivedAt":1798184352463}', '[{"type":"CardPlayed","card":"sticky-fingers","target":0,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"56","deadline":1798184412464}', 1798184412714);
INSERT INTO public.commits VALUES ('23guysuu58568say', 84, 220, 1798184352483, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"b7770359-6af9-407d-a62e-44e7337679e5","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798184352483}', '[{"type":"SeatPassed","seat":1}]', '{"id":"56","deadline":1798184412464}', 1798184412714);
INSERT INTO public.commits VALUES ('23guysuu58568say', 85, 221, 1798184352531, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"38ccbfeb-19df-41f5-984e-0f6f5af277b8","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798184352531}', '[{"type":"SeatPassed","seat":0},{"type":"CardStolen","seat":2,"from":0,"card":"mega-portion"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"type":"DiscardAsked","seat":2}]', '{"id":"57","deadline":1798270752531}', 1798184352531);
INSERT INTO public.commits VALUES ('23guysuu58568say', 89, 232, 1798184352652, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"5ce7d008-08d8-4a72-8c30-35a9547beb41","by":"person","prompt":"59","command":{"type":"pass"},"arrivedAt":1798184352652}', '[{"type":"SeatPassed","seat":1},{"type":"SlotTrashed","seat":1,"slot":3,"card":"caramel","toppings":[]},{"type":"CardSpent","seat":0,"card":"seat-kick"},{"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"60","deadline":1798270752652}', 1798270752652);
INSERT INTO public.commits VALUES ('23guysuu58568say', 90, 238, 1798184352759, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"cc8f5a79-c0d7-4793-8d24-67283264c680","by":"person","prompt":"60","command":{"type":"play","card":"salted"},"arrivedAt":1798184352759}', '[{"type":"CardPlayed","card":"salted","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"61","deadline":1798184412759}', 1798184352759);
INSERT INTO public.commits VALUES ('23guysuu58568say', 98, 257, 1798184353120, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"645f3c49-d2ba-425e-ad01-a31a8a1aa459","by":"person","prompt":"65","command":{"type":"pass"},"arrivedAt":1798184353120}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"chilli"},{"type":"CardDrawn","seat":0,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"66","deadline":1798270753120}', 1798270753120);
INSERT INTO public.commits VALUES ('23guysuu58568say', 99, 262, 1798184353196, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"d8ce94e0-6d76-45ce-b09c-4c1e6fbc52eb","by":"person","prompt":"66","command":{"type":"fuse","fusion":"salted-caramel","slots":[0,3],"target":2},"arrivedAt":1798184353196}', '[{"type":"FusionDeclared","slots":[0,3],"target":2,"seat":1,"card":"salted-caramel"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"67","deadline":1798184413196}', 1798184353196);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 0, 1, 1798184353829, 'ddn2sqb5gq35u8g6', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":80,"cards":["sprinkles","caramel","caramel","salted","burnt-popcorn","cheese","chocolate","butter-smear","butter-smear","cheese","sticky-fingers","ushers-broom","truffle","dig-the-popper","caramel","caramel","oh-come-on","cheese","chocolate","butter-extinguisher","ushers-broom","salted","caramel","hands-off","chilli","chilli","seat-kick","not-in-this-cinema","butter-extinguisher","ushers-broom","yes-in-this-one","salted","butter","burnt-popcorn","sticky-fingers","butter-extinguisher","oh-come-on","oh-come-on","hands-off","not-in-this-cinema","chilli","butter","salted","not-in-this-cinema","burnt-popcorn","dig-the-popper","seat-kick","burnt-popcorn","burnt-popcorn","not-in-this-cinema","salted","backstage-pass","seat-kick","chilli","butter-smear","golden-kernel","truffle","chocolate","yes-in-this-one","not-in-this-cinema","butter","hands-off","chocolate","mega-portion","sticky-fingers","hands-off","mega-portion","cheese","sprinkles","butter","dig-the-popper","drizzle","drizzle","yes-in-this-one","truffle","hands-off","cheese","mega-portion","seat-kick","butter"]},{"type":"HandDealt","seat":0,"count":5,"cards":["burnt-popcorn","caramel","caramel","salted","sprinkles"]},{"type":"HandDealt","seat":1,"count":5,"cards":["butter-smear","butter-smear","cheese","cheese","chocolate"]},{"type":"HandDealt","seat":2,"count":5,"cards":["caramel","dig-the-popper","sticky-fingers","truffle","ushers-broom"]},{"type":"TurnStarted","seat":1}]', '{"id":"1","deadline":1798270753829}', 1798270753829);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 1, 7, 1798184354049, 'ddn2sqb5gq35u8g6', '{"kind":"match"}', '[{"type":"MatchPaused","seat":0}]', '{"id":"1","deadline":null}', NULL);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 2, 8, 1798184354056, 'ddn2sqb5gq35u8g6', '{"kind":"match"}', '[{"type":"MatchResumed","seat":0}]', '{"id":"1","deadline":1798270754056}', 1798270754056);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 3, 9, 1798184354070, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"fac66816-c31e-4a69-a286-6a64ebbaf94a","by":"person","prompt":"1","command":{"type":"draw"},"arrivedAt":1798184354070}', '[{"type":"CardDrawn","seat":1,"card":"caramel","move":1},{"type":"CardDrawn","seat":1,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"2","deadline":1798270754070}', 1798184354070);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 4, 13, 1798184354078, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:2","by":"bot","prompt":"2","command":{"type":"play","card":"truffle"},"arrivedAt":1798184354076}', '[{"type":"CardPlayed","card":"truffle","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"3","deadline":1798184414078}', 1798184414328);
INSERT INTO public.commits VALUES ('23guysuu58568say', 77, 201, 1798184352226, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"7bfdff08-fe80-4726-92d4-fb4c4ed71b4a","by":"person","prompt":"51","command":{"type":"play","card":"ushers-broom","slot":2},"arrivedAt":1798184352226}', '[{"type":"CardPlayed","card":"ushers-broom","slot":2,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"52","deadline":1798184412226}', 1798184352226);
INSERT INTO public.commits VALUES ('23guysuu58568say', 78, 203, 1798184352246, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:52","by":"bot","prompt":"52","command":{"type":"pass"},"arrivedAt":1798184352244}', '[{"type":"SeatPassed","seat":2}]', '{"id":"52","deadline":1798184412226}', 1798184412476);
INSERT INTO public.commits VALUES ('23guysuu58568say', 79, 204, 1798184352283, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"13a348c2-8f2d-4ce8-8ee5-ba2ae3161ac8","by":"person","prompt":"52","command":{"type":"pass"},"arrivedAt":1798184352283}', '[{"type":"SeatPassed","seat":1},{"type":"SlotTrashed","seat":0,"slot":2,"card":"cheese","toppings":[]},{"type":"CardSpent","seat":0,"card":"ushers-broom"},{"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"53","deadline":1798270752283}', 1798270752283);
INSERT INTO public.commits VALUES ('23guysuu58568say', 81, 212, 1798184352390, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:54","by":"bot","prompt":"54","command":{"type":"pass"},"arrivedAt":1798184352390}', '[{"type":"SeatPassed","seat":2}]', '{"id":"54","deadline":1798184412383}', 1798184412633);
INSERT INTO public.commits VALUES ('23guysuu58568say', 82, 213, 1798184352447, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"efc525d7-5ccf-4aee-a585-03f9dcd02ff6","by":"person","prompt":"54","command":{"type":"pass"},"arrivedAt":1798184352447}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"caramel"},{"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"55","deadline":1798270752447}', 1798184352447);
INSERT INTO public.commits VALUES ('23guysuu58568say', 86, 226, 1798184352539, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:57","by":"bot","prompt":"57","command":{"type":"discard","card":"ushers-broom"},"arrivedAt":1798184352538}', '[{"type":"CardDiscarded","seat":2,"card":"ushers-broom"},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"58","deadline":1798270752539}', 1798270752539);
INSERT INTO public.commits VALUES ('23guysuu58568say', 87, 229, 1798184352613, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"b79f9651-c927-4ae1-b717-9d86d530eb3f","by":"person","prompt":"58","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798184352613}', '[{"type":"CardPlayed","card":"seat-kick","target":1,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"59","deadline":1798184412613}', 1798184352613);
INSERT INTO public.commits VALUES ('23guysuu58568say', 88, 231, 1798184352624, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:59","by":"bot","prompt":"59","command":{"type":"pass"},"arrivedAt":1798184352624}', '[{"type":"SeatPassed","seat":2}]', '{"id":"59","deadline":1798184412613}', 1798184412863);
INSERT INTO public.commits VALUES ('23guysuu58568say', 91, 240, 1798184352776, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:61","by":"bot","prompt":"61","command":{"type":"pass"},"arrivedAt":1798184352772}', '[{"type":"SeatPassed","seat":2}]', '{"id":"61","deadline":1798184412759}', 1798184413009);
INSERT INTO public.commits VALUES ('23guysuu58568say', 92, 241, 1798184352859, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"dab5f87c-e800-436a-92fa-8b058a9ea387","by":"person","prompt":"61","command":{"type":"pass"},"arrivedAt":1798184352859}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"salted"},{"type":"CardDrawn","seat":1,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"62","deadline":1798270752859}', 1798184352859);
INSERT INTO public.commits VALUES ('23guysuu58568say', 93, 246, 1798184352880, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:62","by":"bot","prompt":"62","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184352876}', '[{"type":"CardPlayed","card":"mega-portion","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"63","deadline":1798184412880}', 1798184413130);
INSERT INTO public.commits VALUES ('23guysuu58568say', 94, 248, 1798184352904, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"6c481059-9f2e-4e04-8dcb-ffbc316c2693","by":"person","prompt":"63","command":{"type":"pass"},"arrivedAt":1798184352904}', '[{"type":"SeatPassed","seat":1}]', '{"id":"63","deadline":1798184412880}', 1798184413130);
INSERT INTO public.commits VALUES ('23guysuu58568say', 95, 249, 1798184352983, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"12c78b1c-69c0-4eb9-8f10-e1607cd0072f","by":"person","prompt":"63","command":{"type":"pass"},"arrivedAt":1798184352983}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"mega-portion"},{"type":"CardDrawn","seat":2,"card":"salted","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"64","deadline":1798270752983}', 1798270752983);
INSERT INTO public.commits VALUES ('23guysuu58568say', 96, 254, 1798184353077, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"9cc36f99-eb14-4154-a862-d2623d058ffd","by":"person","prompt":"64","command":{"type":"play","card":"chilli"},"arrivedAt":1798184353077}', '[{"type":"CardPlayed","card":"chilli","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"65","deadline":1798184413077}', 1798184353077);
INSERT INTO public.commits VALUES ('23guysuu58568say', 97, 256, 1798184353090, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:65","by":"bot","prompt":"65","command":{"type":"pass"},"arrivedAt":1798184353089}', '[{"type":"SeatPassed","seat":2}]', '{"id":"65","deadline":1798184413077}', 1798184413327);
INSERT INTO public.commits VALUES ('23guysuu58568say', 100, 264, 1798184353205, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:67","by":"bot","prompt":"67","command":{"type":"pass"},"arrivedAt":1798184353205}', '[{"type":"SeatPassed","seat":2}]', '{"id":"67","deadline":1798184413196}', 1798184413446);
INSERT INTO public.commits VALUES ('23guysuu58568say', 101, 265, 1798184353279, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"73798b4a-d039-410a-9ccd-53f1fc5f0533","by":"person","prompt":"67","command":{"type":"pass"},"arrivedAt":1798184353279}', '[{"type":"SeatPassed","seat":0},{"type":"FusionCompleted","seat":1,"card":"salted-caramel","slots":[0,3]},{"type":"CardStolen","seat":1,"from":2,"card":"salted"},{"type":"MatchWon","by":"points","winners":[1],"places":[2,1,2]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 5, 15, 1798184354113, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"5d9fa8af-0822-473c-8b55-a3f2acb80c6c","by":"person","prompt":"3","command":{"type":"pass"},"arrivedAt":1798184354113}', '[{"type":"SeatPassed","seat":0}]', '{"id":"3","deadline":1798184414078}', 1798184414328);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 6, 16, 1798184354137, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c3ec25f0-2aa3-4c94-9099-2910135cdaa7","by":"person","prompt":"3","command":{"type":"pass"},"arrivedAt":1798184354137}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"truffle"},{"type":"CardDrawn","seat":2,"card":"cheese","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"4","deadline":1798270754137}', 1798270754137);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 7, 21, 1798184354180, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"0d390869-87fd-4257-9456-fe70cf015e2a","by":"person","prompt":"4","command":{"type":"play","card":"caramel"},"arrivedAt":1798184354180}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"5","deadline":1798184414180}', 1798184354180);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 8, 23, 1798184354197, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:5","by":"bot","prompt":"5","command":{"type":"pass"},"arrivedAt":1798184354192}', '[{"type":"SeatPassed","seat":2}]', '{"id":"5","deadline":1798184414180}', 1798184414430);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 9, 24, 1798184354203, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"f8116890-a4e8-4a49-ab89-09fb70025579","by":"person","prompt":"5","command":{"type":"pass"},"arrivedAt":1798184354203}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"chocolate","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"6","deadline":1798270754203}', 1798270754203);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 10, 29, 1798184354251, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ef8fda24-2e4a-4000-9cb5-8ea97c1b557c","by":"person","prompt":"6","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184354251}', '[{"type":"CardPlayed","card":"chocolate","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"7","deadline":1798184414251}', 1798184354251);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 11, 31, 1798184354259, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:7","by":"bot","prompt":"7","command":{"type":"pass"},"arrivedAt":1798184354257}', '[{"type":"SeatPassed","seat":2}]', '{"id":"7","deadline":1798184414251}', 1798184414501);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 13, 37, 1798184354303, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:8","by":"bot","prompt":"8","command":{"type":"play","card":"cheese"},"arrivedAt":1798184354303}', '[{"type":"CardPlayed","card":"cheese","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"9","deadline":1798184414303}', 1798184414553);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 14, 39, 1798184354318, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"620bfabd-8dfd-4124-9800-a0f928bf85c7","by":"person","prompt":"9","command":{"type":"pass"},"arrivedAt":1798184354318}', '[{"type":"SeatPassed","seat":1}]', '{"id":"9","deadline":1798184414303}', 1798184414553);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 15, 40, 1798184354356, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"9c530fff-fabb-4325-b608-9eb3329b9985","by":"person","prompt":"9","command":{"type":"pass"},"arrivedAt":1798184354356}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"cheese"},{"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"10","deadline":1798270754356}', 1798270754356);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 16, 45, 1798184354399, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"13b8f351-7338-4936-9663-c6412fa1d86d","by":"person","prompt":"10","command":{"type":"draw"},"arrivedAt":1798184354399}', '[{"type":"CardDrawn","seat":0,"card":"salted","move":1},{"type":"CardDrawn","seat":0,"card":"caramel","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"11","deadline":1798270754399}', 1798270754399);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 17, 49, 1798184354410, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"556d168b-1b58-406f-9160-e8f2c0644d00","by":"person","prompt":"11","command":{"type":"play","card":"cheese"},"arrivedAt":1798184354410}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"12","deadline":1798184414410}', 1798184354410);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 44, 121, 1798184355164, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:31","by":"bot","prompt":"31","command":{"type":"pass"},"arrivedAt":1798184355163}', '[{"type":"SeatPassed","seat":2}]', '{"id":"31","deadline":1798184415157}', 1798184415407);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 45, 122, 1798184355170, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8afebce8-e960-4fb9-abf0-76a66a7c5153","by":"person","prompt":"31","command":{"type":"pass"},"arrivedAt":1798184355170}', '[{"type":"SeatPassed","seat":1},{"type":"SlotTrashed","seat":0,"slot":0,"card":"caramel","toppings":[]},{"type":"CardSpent","seat":0,"card":"ushers-broom"},{"type":"CardDrawn","seat":0,"card":"oh-come-on","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"32","deadline":1798270755170}', 1798270755170);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 46, 128, 1798184355222, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"3b083c90-12fc-406c-b3d5-1ee758a87cd3","by":"person","prompt":"32","command":{"type":"draw"},"arrivedAt":1798184355222}', '[{"type":"CardDrawn","seat":1,"card":"oh-come-on","move":1},{"type":"CardDrawn","seat":1,"card":"hands-off","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"33","deadline":1798270755222}', 1798270755222);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 47, 131, 1798184355272, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"d942662d-6b97-4645-8c42-4b12c946df26","by":"person","prompt":"33","command":{"type":"discard","card":"butter-extinguisher"},"arrivedAt":1798184355272}', '[{"type":"CardDiscarded","seat":1,"card":"butter-extinguisher"},{"type":"DiscardAsked","seat":1}]', '{"id":"34","deadline":1798270755272}', 1798270755272);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 48, 133, 1798184355319, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"919538d4-f816-4502-8e45-8b9d03f0a783","by":"person","prompt":"34","command":{"type":"discard","card":"oh-come-on"},"arrivedAt":1798184355319}', '[{"type":"CardDiscarded","seat":1,"card":"oh-come-on"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"35","deadline":1798270755319}', 1798184355319);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 49, 136, 1798184355326, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:35","by":"bot","prompt":"35","command":{"type":"play","card":"butter"},"arrivedAt":1798184355324}', '[{"type":"CardPlayed","card":"butter","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"36","deadline":1798184415326}', 1798184415576);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 50, 138, 1798184355360, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"b7cc3984-1985-464a-afdb-be4062fe7bbd","by":"person","prompt":"36","command":{"type":"pass"},"arrivedAt":1798184355360}', '[{"type":"SeatPassed","seat":0}]', '{"id":"36","deadline":1798184415326}', 1798184415576);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 51, 139, 1798184355381, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"7032bf96-e7c1-427a-9e4f-1e3d289951e8","by":"person","prompt":"36","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184355381}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"37","deadline":1798184415381}', 1798184355381);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 52, 141, 1798184355387, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:37","by":"bot","prompt":"37","command":{"type":"pass"},"arrivedAt":1798184355386}', '[{"type":"SeatPassed","seat":2}]', '{"id":"37","deadline":1798184415381}', 1798184415631);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 54, 147, 1798184355476, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"1e30d42d-2a02-43c5-96ef-ca69ac620649","by":"person","prompt":"38","command":{"type":"play","card":"chilli"},"arrivedAt":1798184355476}', '[{"type":"CardPlayed","card":"chilli","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"39","deadline":1798184415476}', 1798184355476);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 55, 149, 1798184355487, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:39","by":"bot","prompt":"39","command":{"type":"pass"},"arrivedAt":1798184355486}', '[{"type":"SeatPassed","seat":2}]', '{"id":"39","deadline":1798184415476}', 1798184415726);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 56, 150, 1798184355504, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"3dcb4476-251f-4e79-ba74-d185bf1bfcff","by":"person","prompt":"39","command":{"type":"pass"},"arrivedAt":1798184355504}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"chilli"},{"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"40","deadline":1798270755504}', 1798270755504);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 12, 32, 1798184354297, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"806c0d3e-da3e-4761-a28b-df3241f4ef47","by":"person","prompt":"7","command":{"type":"pass"},"arrivedAt":1798184354297}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"chocolate"},{"type":"CardDrawn","seat":1,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"8","deadline":1798270754297}', 1798184354297);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 18, 51, 1798184354414, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:12","by":"bot","prompt":"12","command":{"type":"pass"},"arrivedAt":1798184354413}', '[{"type":"SeatPassed","seat":2}]', '{"id":"12","deadline":1798184414410}', 1798184414660);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 24, 67, 1798184354577, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:16","by":"bot","prompt":"16","command":{"type":"pass"},"arrivedAt":1798184354577}', '[{"type":"SeatPassed","seat":2}]', '{"id":"16","deadline":1798184414573}', 1798184414823);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 25, 68, 1798184354592, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"0c0d2050-0941-4cf1-b438-cd05d9ca8ecc","by":"person","prompt":"16","command":{"type":"pass"},"arrivedAt":1798184354592}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"caramel"},{"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"17","deadline":1798270754592}', 1798270754592);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 26, 73, 1798184354638, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"bf6f4a52-3113-45d1-a454-5c26a1ea23ce","by":"person","prompt":"17","command":{"type":"draw"},"arrivedAt":1798184354638}', '[{"type":"CardDrawn","seat":1,"card":"seat-kick","move":1},{"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"18","deadline":1798270754638}', 1798270754638);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 27, 76, 1798184354677, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ff7ff9b1-9d26-4fd2-81af-45872e4727a1","by":"person","prompt":"18","command":{"type":"discard","card":"not-in-this-cinema"},"arrivedAt":1798184354677}', '[{"type":"CardDiscarded","seat":1,"card":"not-in-this-cinema"},{"type":"DiscardAsked","seat":1}]', '{"id":"19","deadline":1798270754677}', 1798270754677);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 28, 78, 1798184354721, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"e0704ad2-57c9-48ed-8df0-df39807065cf","by":"person","prompt":"19","command":{"type":"discard","card":"caramel"},"arrivedAt":1798184354721}', '[{"type":"CardDiscarded","seat":1,"card":"caramel"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"20","deadline":1798270754721}', 1798184354721);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 33, 87, 1798184354836, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"3568d536-51ac-4209-9437-4a1d17dcbbd4","by":"person","prompt":"22","command":{"type":"pass"},"arrivedAt":1798184354836}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":2,"card":"chilli","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"23","deadline":1798270754836}', 1798270754836);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 34, 92, 1798184354897, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"4948df79-f284-4972-9c0d-5e5fe0fdfe26","by":"person","prompt":"23","command":{"type":"play","card":"sprinkles","slot":1},"arrivedAt":1798184354897}', '[{"type":"CardPlayed","card":"sprinkles","slot":1,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"24","deadline":1798184414897}', 1798184354897);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 35, 94, 1798184354901, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:24","by":"bot","prompt":"24","command":{"type":"pass"},"arrivedAt":1798184354900}', '[{"type":"SeatPassed","seat":2}]', '{"id":"24","deadline":1798184414897}', 1798184415147);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 36, 95, 1798184354927, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c034d993-11b1-4952-abc6-7d7af1e950ca","by":"person","prompt":"24","command":{"type":"pass"},"arrivedAt":1798184354927}', '[{"type":"SeatPassed","seat":1},{"type":"ToppingAdded","seat":0,"card":"sprinkles","slot":1,"onto":"caramel"},{"type":"CardDrawn","seat":0,"card":"ushers-broom","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"25","deadline":1798270754927}', 1798270754927);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 37, 100, 1798184354987, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c53c6df4-0995-4bc2-a079-47df9cb73cf0","by":"person","prompt":"25","command":{"type":"draw"},"arrivedAt":1798184354987}', '[{"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":1},{"type":"CardDrawn","seat":1,"card":"salted","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"26","deadline":1798270754987}', 1798270754987);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 38, 103, 1798184355040, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9f6677af-15ad-4b40-a954-14ac576217a4","by":"person","prompt":"26","command":{"type":"discard","card":"yes-in-this-one"},"arrivedAt":1798184355040}', '[{"type":"CardDiscarded","seat":1,"card":"yes-in-this-one"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"27","deadline":1798270755040}', 1798184355040);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 39, 106, 1798184355042, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:27","by":"bot","prompt":"27","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184355042}', '[{"type":"CardPlayed","card":"dig-the-popper","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"28","deadline":1798184415042}', 1798184415292);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 42, 114, 1798184355106, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:29","by":"bot","prompt":"29","command":{"type":"keep","card":"butter"},"arrivedAt":1798184355105}', '[{"type":"CardKept","seat":2,"card":"butter","trashed":["burnt-popcorn","sticky-fingers"]},{"type":"CardSpent","seat":2,"card":"dig-the-popper"},{"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"30","deadline":1798270755106}', 1798270755106);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 43, 119, 1798184355157, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"9b1fc025-c3ff-4348-a604-d8e6a2d36f19","by":"person","prompt":"30","command":{"type":"play","card":"ushers-broom","slot":0},"arrivedAt":1798184355157}', '[{"type":"CardPlayed","card":"ushers-broom","slot":0,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"31","deadline":1798184415157}', 1798184355157);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 53, 142, 1798184355426, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"4603a725-ee45-496e-aa78-268a5694b98f","by":"person","prompt":"37","command":{"type":"pass"},"arrivedAt":1798184355426}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":2,"card":"butter","veto":"hands-off"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"38","deadline":1798270755426}', 1798270755426);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 58, 157, 1798184355553, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:41","by":"bot","prompt":"41","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184355553}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"42","deadline":1798184415553}', 1798184415803);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 59, 159, 1798184355585, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"6195167d-8e08-4912-8c67-67097cab2f0f","by":"person","prompt":"42","command":{"type":"pass"},"arrivedAt":1798184355585}', '[{"type":"SeatPassed","seat":0}]', '{"id":"42","deadline":1798184415553}', 1798184415803);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 19, 52, 1798184354456, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"536faa30-9586-4d96-9a78-4a157f2a75e2","by":"person","prompt":"12","command":{"type":"pass"},"arrivedAt":1798184354456}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"cheese"},{"type":"CardDrawn","seat":1,"card":"hands-off","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"13","deadline":1798270754456}', 1798184354456);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 20, 57, 1798184354471, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:13","by":"bot","prompt":"13","command":{"type":"play","card":"caramel"},"arrivedAt":1798184354465}', '[{"type":"CardPlayed","card":"caramel","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"14","deadline":1798184414471}', 1798184414721);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 21, 59, 1798184354478, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c4ae3c3e-b696-4f26-a7ea-50f3620268e7","by":"person","prompt":"14","command":{"type":"pass"},"arrivedAt":1798184354478}', '[{"type":"SeatPassed","seat":1}]', '{"id":"14","deadline":1798184414471}', 1798184414721);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 22, 60, 1798184354517, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8ca09050-9940-4027-9ed6-6ea4ae3c94f8","by":"person","prompt":"14","command":{"type":"pass"},"arrivedAt":1798184354517}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":2,"card":"caramel"},{"type":"CardDrawn","seat":2,"card":"chilli","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"15","deadline":1798270754517}', 1798270754517);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 23, 65, 1798184354573, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"06055312-e7a1-4bd9-a72e-f38804fa4ba9","by":"person","prompt":"15","command":{"type":"play","card":"caramel"},"arrivedAt":1798184354573}', '[{"type":"CardPlayed","card":"caramel","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"16","deadline":1798184414573}', 1798184354573);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 29, 81, 1798184354726, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:20","by":"bot","prompt":"20","command":{"type":"play","card":"chilli"},"arrivedAt":1798184354725}', '[{"type":"CardPlayed","card":"chilli","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"21","deadline":1798184414726}', 1798184414976);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 30, 83, 1798184354777, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d3a01319-c0d4-4c09-bf75-ca248d280458","by":"person","prompt":"21","command":{"type":"pass"},"arrivedAt":1798184354777}', '[{"type":"SeatPassed","seat":0}]', '{"id":"21","deadline":1798184414726}', 1798184414976);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 31, 84, 1798184354785, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"71ba16ad-c5b2-48fe-b62c-9b1ded681d78","by":"person","prompt":"21","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184354785}', '[{"type":"VetoThrown","seat":1,"card":"hands-off"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"22","deadline":1798184414785}', 1798184354785);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 32, 86, 1798184354797, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:22","by":"bot","prompt":"22","command":{"type":"pass"},"arrivedAt":1798184354796}', '[{"type":"SeatPassed","seat":2}]', '{"id":"22","deadline":1798184414785}', 1798184415035);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 40, 108, 1798184355083, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"c49a0051-3588-44cb-a034-8fd51adf95f4","by":"person","prompt":"28","command":{"type":"pass"},"arrivedAt":1798184355083}', '[{"type":"SeatPassed","seat":0}]', '{"id":"28","deadline":1798184415042}', 1798184415292);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 41, 109, 1798184355101, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"29d07d71-18ef-44b9-9753-57769f1845ae","by":"person","prompt":"28","command":{"type":"pass"},"arrivedAt":1798184355101}', '[{"type":"SeatPassed","seat":1},{"type":"CardDug","seat":2,"card":"butter"},{"type":"CardDug","seat":2,"card":"burnt-popcorn"},{"type":"CardDug","seat":2,"card":"sticky-fingers"},{"type":"KeepAsked","seat":2}]', '{"id":"29","deadline":1798270755101}', 1798184355101);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 76, 199, 1798184356023, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"7d1ad68b-82f4-4144-b371-881b451a8743","by":"person","prompt":"52","command":{"type":"pass"},"arrivedAt":1798184356023}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":2,"card":"salted","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":2,"card":"seat-kick","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"53","deadline":1798270756023}', 1798270756023);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 77, 204, 1798184356081, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"f551fcaf-025a-4419-a07a-fa7cc3d7f058","by":"person","prompt":"53","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184356081}', '[{"type":"CardPlayed","card":"chocolate","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"54","deadline":1798184416081}', 1798184356081);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 78, 206, 1798184356090, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:54","by":"bot","prompt":"54","command":{"type":"pass"},"arrivedAt":1798184356090}', '[{"type":"SeatPassed","seat":2}]', '{"id":"54","deadline":1798184416081}', 1798184416331);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 79, 207, 1798184356105, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"52430c0d-e5cd-4e44-86af-dbc41f6011fe","by":"person","prompt":"54","command":{"type":"pass"},"arrivedAt":1798184356105}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"chocolate"},{"type":"CardDrawn","seat":0,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"55","deadline":1798270756105}', 1798270756105);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 80, 212, 1798184356192, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"2a2471a8-e100-4d04-bbac-8763e0e392d4","by":"person","prompt":"55","command":{"type":"play","card":"cheese"},"arrivedAt":1798184356192}', '[{"type":"CardPlayed","card":"cheese","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"56","deadline":1798184416192}', 1798184356192);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 83, 220, 1798184356294, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:57","by":"bot","prompt":"57","command":{"type":"play","card":"seat-kick","target":0},"arrivedAt":1798184356291}', '[{"type":"CardPlayed","card":"seat-kick","target":0,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"58","deadline":1798184416294}', 1798184416544);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 84, 222, 1798184356306, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"f481de7d-fc9c-4b69-8f27-bb67037e798c","by":"person","prompt":"58","command":{"type":"pass"},"arrivedAt":1798184356306}', '[{"type":"SeatPassed","seat":1}]', '{"id":"58","deadline":1798184416294}', 1798184416544);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 88, 233, 1798184356546, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"37484326-c35b-492d-9073-e75a7a4e1721","by":"person","prompt":"61","command":{"type":"pass"},"arrivedAt":1798184356546}', '[{"type":"SeatPassed","seat":0}]', '{"id":"61","deadline":1798184416467}', 1798184416717);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 89, 234, 1798184356581, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ea1b2e55-bbac-462d-b8de-1fe3073388eb","by":"person","prompt":"61","command":{"type":"pass"},"arrivedAt":1798184356581}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":0,"card":"burnt-popcorn","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"salted","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"62","deadline":1798270756581}', 1798270756581);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 60, 160, 1798184355596, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"56a138b7-3637-4785-ab19-a2a9d15a6e94","by":"person","prompt":"42","command":{"type":"pass"},"arrivedAt":1798184355596}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":1,"card":"seat-kick","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":1,"card":"butter","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"43","deadline":1798270755596}', 1798184355596);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 61, 165, 1798184355601, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:43","by":"bot","prompt":"43","command":{"type":"play","card":"sticky-fingers","target":1},"arrivedAt":1798184355599}', '[{"type":"CardPlayed","card":"sticky-fingers","target":1,"seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"44","deadline":1798184415601}', 1798184415851);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 62, 167, 1798184355639, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"e4b0f47d-296e-4f40-aa53-eea2bee6acca","by":"person","prompt":"44","command":{"type":"pass"},"arrivedAt":1798184355639}', '[{"type":"SeatPassed","seat":0}]', '{"id":"44","deadline":1798184415601}', 1798184415851);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 63, 168, 1798184355654, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"fe814d30-1d95-48a5-9179-ea573085a3f5","by":"person","prompt":"44","command":{"type":"defend","card":"butter-smear"},"arrivedAt":1798184355654}', '[{"type":"DefenceRaised","seat":1,"card":"butter-smear"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"45","deadline":1798184415654}', 1798184355654);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 64, 170, 1798184355660, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:45","by":"bot","prompt":"45","command":{"type":"pass"},"arrivedAt":1798184355660}', '[{"type":"SeatPassed","seat":2}]', '{"id":"45","deadline":1798184415654}', 1798184415904);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 65, 171, 1798184355699, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"3e6693df-d1b4-4aeb-8535-a5f19a0c156d","by":"person","prompt":"45","command":{"type":"pass"},"arrivedAt":1798184355699}', '[{"type":"SeatPassed","seat":0},{"type":"AttackDeflected","seat":1,"card":"butter-smear","target":2},{"type":"WindowOpened","seats":[0,1,2]}]', '{"id":"46","deadline":1798184415699}', 1798184355699);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 70, 184, 1798184355821, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:48","by":"bot","prompt":"48","command":{"type":"pass"},"arrivedAt":1798184355813}', '[{"type":"SeatPassed","seat":2}]', '{"id":"48","deadline":1798184415806}', 1798184416056);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 71, 185, 1798184355851, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9f04b3eb-2ab5-405c-af62-dea1b570ed2f","by":"person","prompt":"48","command":{"type":"pass"},"arrivedAt":1798184355851}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"chilli"},{"type":"CardDrawn","seat":0,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"49","deadline":1798270755851}', 1798270755851);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 72, 190, 1798184355926, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"36b95964-a694-4dc1-b902-3a9f9c923673","by":"person","prompt":"49","command":{"type":"draw"},"arrivedAt":1798184355925}', '[{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":1},{"type":"CardDrawn","seat":1,"card":"dig-the-popper","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"50","deadline":1798270755926}', 1798184355926);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 73, 194, 1798184355940, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:50","by":"bot","prompt":"50","command":{"type":"play","card":"salted"},"arrivedAt":1798184355934}', '[{"type":"CardPlayed","card":"salted","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"51","deadline":1798184415940}', 1798184416190);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 74, 196, 1798184355994, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"690f2ebd-1006-42a1-8978-b63c1fffefd2","by":"person","prompt":"51","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184355994}', '[{"type":"VetoThrown","seat":0,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"52","deadline":1798184415994}', 1798184355994);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 75, 198, 1798184356006, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:52","by":"bot","prompt":"52","command":{"type":"pass"},"arrivedAt":1798184356005}', '[{"type":"SeatPassed","seat":2}]', '{"id":"52","deadline":1798184415994}', 1798184416244);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 81, 214, 1798184356223, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:56","by":"bot","prompt":"56","command":{"type":"pass"},"arrivedAt":1798184356223}', '[{"type":"SeatPassed","seat":2}]', '{"id":"56","deadline":1798184416192}', 1798184416442);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 82, 215, 1798184356286, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"99538e0b-d951-4995-8e72-b082bc76930d","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798184356286}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"cheese"},{"type":"CardDrawn","seat":1,"card":"burnt-popcorn","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"57","deadline":1798270756286}', 1798184356286);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 85, 223, 1798184356383, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d0f35459-dfb7-4f9d-a957-0babe369d914","by":"person","prompt":"58","command":{"type":"pass"},"arrivedAt":1798184356382}', '[{"type":"SeatPassed","seat":0},{"type":"SlotTrashed","seat":0,"slot":3,"card":"chocolate","toppings":[]},{"type":"CardSpent","seat":2,"card":"seat-kick"},{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"59","deadline":1798270756383}', 1798270756383);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 86, 229, 1798184356454, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"45331495-bebb-4c77-a2de-4288425b23e1","by":"person","prompt":"59","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798184356454}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"60","deadline":1798184416454}', 1798184356454);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 87, 231, 1798184356467, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:60","by":"bot","prompt":"60","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184356465}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"61","deadline":1798184416467}', 1798184416717);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 90, 239, 1798184356632, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8799a044-f04f-4241-b19d-f0d286e623bd","by":"person","prompt":"62","command":{"type":"play","card":"butter"},"arrivedAt":1798184356632}', '[{"type":"CardPlayed","card":"butter","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"63","deadline":1798184416632}', 1798184356632);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 91, 241, 1798184356635, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:63","by":"bot","prompt":"63","command":{"type":"pass"},"arrivedAt":1798184356635}', '[{"type":"SeatPassed","seat":2}]', '{"id":"63","deadline":1798184416632}', 1798184416882);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 92, 242, 1798184356679, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"0d247feb-116a-4117-866d-4a51f10a4594","by":"person","prompt":"63","command":{"type":"pass"},"arrivedAt":1798184356679}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"butter"},{"type":"CardDrawn","seat":1,"card":"backstage-pass","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"64","deadline":1798270756679}', 1798184356679);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 68, 176, 1798184355751, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"38378ab2-205d-42c8-81d7-50a3487116de","by":"person","prompt":"46","command":{"type":"pass"},"arrivedAt":1798184355751}', '[{"type":"SeatPassed","seat":0},{"type":"EffectFizzled","seat":2,"card":"sticky-fingers"},{"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"type":"CardDrawn","seat":2,"card":"salted","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"47","deadline":1798270755751}', 1798270755751);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 69, 182, 1798184355806, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"186bf58e-65ea-4e49-9472-ce3ad0c23a72","by":"person","prompt":"47","command":{"type":"play","card":"chilli"},"arrivedAt":1798184355806}', '[{"type":"CardPlayed","card":"chilli","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"48","deadline":1798184415806}', 1798184355806);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 1, 11, 1798184358560, 'ddn2sqb5gq35u8g6', '{"kind":"match"}', '[{"type":"MatchPaused","seat":0}]', '{"id":"1","deadline":null}', NULL);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 2, 12, 1798184358580, 'ddn2sqb5gq35u8g6', '{"kind":"match"}', '[{"type":"MatchResumed","seat":0}]', '{"id":"1","deadline":1798270758580}', 1798270758580);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 3, 13, 1798184358619, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"9767b8fe-84db-4864-a47f-8e4dd7016a25","by":"person","prompt":"1","command":{"type":"serve","cards":["feijoada","torresmo"]},"arrivedAt":1798184358619}', '[{"type":"MealServed","seat":0,"cards":["feijoada","torresmo"]},{"type":"AnswerAsked","seat":1}]', '{"id":"2","deadline":1798270758619}', 1798270758619);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 4, 15, 1798184358639, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"cab98288-c7c0-4cbe-aacf-16ce8865562b","by":"person","prompt":"2","command":{"type":"answer","add":["cachaca","doce-de-ameixa"],"salad":false,"water":false},"arrivedAt":1798184358639}', '[{"type":"InvitationAnswered","seat":1,"add":["cachaca","doce-de-ameixa"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"3","deadline":1798270758639}', 1798270758639);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 5, 17, 1798184358720, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8093e234-7278-4cb8-bb72-b6b0187570d6","by":"person","prompt":"3","command":{"type":"settle","water":false,"remedies":["figonovon"]},"arrivedAt":1798184358720}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["figonovon"]}}]', '{"id":"3","deadline":1798270758639}', 1798270758639);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 6, 18, 1798184358746, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9678050a-33eb-4741-90d3-e82faa7a2945","by":"person","prompt":"3","command":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]},"arrivedAt":1798184358746}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]}},{"type":"RemediesTaken","seat":0,"remedies":["figonovon"]},{"type":"BillPaid","seat":0,"points":12,"bonus":1,"damage":{"heart":2,"liver":0,"stomach":5,"star":2},"diverted":0},{"type":"RemediesTaken","seat":1,"remedies":["broxantol","figonovon"]},{"type":"BillPaid","seat":1,"points":12,"bonus":1,"damage":{"heart":3,"liver":0,"stomach":2,"star":2},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":2,"cards":["ovo-colorido","pimenta"]},{"type":"CardsDrawn","seat":1,"count":2,"cards":["cerveja","pastel"]},{"type":"MealStarted","inviter":1,"guest":2}]', '{"id":"4","deadline":1798270758746}', 1798270758746);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 7, 27, 1798184358832, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"00f88ba1-cc44-4c31-acc5-a150304a036d","by":"person","prompt":"4","command":{"type":"serve","cards":["batata-frita","pastel","refrigerante"]},"arrivedAt":1798184358832}', '[{"type":"MealServed","seat":1,"cards":["batata-frita","pastel","refrigerante"]},{"type":"AnswerAsked","seat":2}]', '{"id":"5","deadline":1798270758832}', 1798184358832);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 13, 43, 1798184359099, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:9","by":"bot","prompt":"9","command":{"type":"settle","water":false,"remedies":["buscazia"]},"arrivedAt":1798184359088}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":["buscazia"]}}]', '{"id":"9","deadline":1798270759080}', 1798270759080);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 14, 44, 1798184359189, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"714ba9e1-c348-432f-adcb-786645eaad1d","by":"person","prompt":"9","command":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]},"arrivedAt":1798184359189}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]}},{"type":"RemediesTaken","seat":2,"remedies":["buscazia"]},{"type":"BillPaid","seat":2,"points":8,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":2,"star":1},"diverted":0},{"type":"RemediesTaken","seat":0,"remedies":["figonovon","vomitol"]},{"type":"BillPaid","seat":0,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":3,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":2,"cards":["farofa","pudim"]},{"type":"CardsDrawn","seat":0,"count":3,"cards":["cerveja","friend","vinagrete"]},{"type":"InvitationsShuffled","order":[2,1,0],"bottom":0},{"type":"MealStarted","inviter":0,"guest":2}]', '{"id":"10","deadline":1798270759189}', 1798270759189);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 15, 54, 1798184359279, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"b37be2fc-cf00-4c8b-9f7f-b3883f2b113e","by":"person","prompt":"10","command":{"type":"serve","cards":["x-tudo"]},"arrivedAt":1798184359279}', '[{"type":"MealServed","seat":0,"cards":["x-tudo"]},{"type":"AnswerAsked","seat":2}]', '{"id":"11","deadline":1798270759279}', 1798184359279);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 16, 56, 1798184359309, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:11","by":"bot","prompt":"11","command":{"type":"answer","add":["cachaca","farofa","pudim"],"salad":false,"water":false},"arrivedAt":1798184359291}', '[{"type":"InvitationAnswered","seat":2,"add":["cachaca","farofa","pudim"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"12","deadline":1798270759309}', 1798184359309);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 18, 59, 1798184359442, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"b8cdfdc6-2036-45c1-a001-7b318ce162d7","by":"person","prompt":"12","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359442}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":0,"points":10,"bonus":1,"damage":{"heart":2,"liver":5,"stomach":2,"star":0},"diverted":0},{"type":"OrganLost","seat":0,"organ":"stomach"},{"type":"BillPaid","seat":2,"points":10,"bonus":1,"damage":{"heart":2,"liver":5,"stomach":2,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"RedrawAsked","seats":[0]}]', '{"id":"13","deadline":1798270759442}', 1798270759442);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 19, 65, 1798184359518, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"212ae6f2-79af-4c28-8964-9f07bb9cdb74","by":"person","prompt":"13","command":{"type":"redraw","cards":["salad","vinagrete"]},"arrivedAt":1798184359518}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"redraw","cards":["salad","vinagrete"]}},{"type":"CardsDiscarded","seat":0,"cards":["salad","vinagrete"]},{"type":"CardsDrawn","seat":0,"count":3,"cards":["cerveja","pizza","water"]},{"type":"CardsDrawn","seat":2,"count":3,"cards":["farofa","friend","pastel"]},{"type":"MealStarted","inviter":2,"guest":1}]', '{"id":"14","deadline":1798270759518}', 1798184359518);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 93, 247, 1798184356691, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:64","by":"bot","prompt":"64","command":{"type":"draw"},"arrivedAt":1798184356690}', '[{"type":"CardDrawn","seat":2,"card":"seat-kick","move":1},{"type":"CardDrawn","seat":2,"card":"chilli","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"65","deadline":1798270756691}', 1798270756691);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 100, 264, 1798184356928, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"5e56a3b9-d16a-40e5-9350-186c0ac38c3f","by":"person","prompt":"69","command":{"type":"pass"},"arrivedAt":1798184356928}', '[{"type":"SeatPassed","seat":0},{"type":"CardSalvaged","seat":1,"card":"not-in-this-cinema"},{"type":"CardSpent","seat":1,"card":"backstage-pass"},{"type":"CardDrawn","seat":1,"card":"golden-kernel","move":2},{"type":"DiscardAsked","seat":1}]', '{"id":"70","deadline":1798270756928}', 1798270756928);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 101, 269, 1798184356985, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8b149002-51d5-4909-83f1-163c5320b841","by":"person","prompt":"70","command":{"type":"discard","card":"dig-the-popper"},"arrivedAt":1798184356985}', '[{"type":"CardDiscarded","seat":1,"card":"dig-the-popper"},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"71","deadline":1798270756985}', 1798184356985);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 102, 272, 1798184356994, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:71","by":"bot","prompt":"71","command":{"type":"play","card":"chilli"},"arrivedAt":1798184356992}', '[{"type":"CardPlayed","card":"chilli","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"72","deadline":1798184416994}', 1798184417244);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 103, 274, 1798184357067, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"28362523-8d48-42f3-aba3-882a93673790","by":"person","prompt":"72","command":{"type":"pass"},"arrivedAt":1798184357066}', '[{"type":"SeatPassed","seat":0}]', '{"id":"72","deadline":1798184416994}', 1798184417244);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 104, 275, 1798184357096, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"e3eb42c0-76fe-42ea-bc6f-005658c036e5","by":"person","prompt":"72","command":{"type":"pass"},"arrivedAt":1798184357096}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"chilli"},{"type":"CardDrawn","seat":2,"card":"truffle","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"73","deadline":1798270757096}', 1798270757096);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 105, 280, 1798184357160, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"bf9a630d-26b1-4e4a-82c9-150185877dc2","by":"person","prompt":"73","command":{"type":"play","card":"salted"},"arrivedAt":1798184357160}', '[{"type":"CardPlayed","card":"salted","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"74","deadline":1798184417160}', 1798184357160);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 106, 282, 1798184357181, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:74","by":"bot","prompt":"74","command":{"type":"pass"},"arrivedAt":1798184357180}', '[{"type":"SeatPassed","seat":2}]', '{"id":"74","deadline":1798184417160}', 1798184417410);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 107, 283, 1798184357195, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"40797fcb-a9f2-4ef1-99f5-9ad6ce5ab604","by":"person","prompt":"74","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184357195}', '[{"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"75","deadline":1798184417195}', 1798184357195);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 110, 291, 1798184357354, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ceebfb44-24fe-4f77-83d4-bb81faa0c2ba","by":"person","prompt":"76","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798184357354}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"77","deadline":1798184417354}', 1798184357354);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 113, 296, 1798184357514, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"17a2b5fe-04f6-4ffa-be76-01dd9ace0187","by":"person","prompt":"78","command":{"type":"pass"},"arrivedAt":1798184357514}', '[{"type":"SeatPassed","seat":1},{"type":"AttackExtinguished","seat":2,"card":"butter-extinguisher","attack":"burnt-popcorn"},{"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"79","deadline":1798270757514}', 1798184357514);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 117, 309, 1798184357637, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c762542f-4533-4fef-a156-332a5dd509b6","by":"person","prompt":"82","command":{"type":"counter","card":"yes-in-this-one"},"arrivedAt":1798184357637}', '[{"type":"VetoCountered","seat":1,"card":"yes-in-this-one","veto":"not-in-this-cinema"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"83","deadline":1798184417637}', 1798184357637);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 118, 311, 1798184357643, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:83","by":"bot","prompt":"83","command":{"type":"pass"},"arrivedAt":1798184357643}', '[{"type":"SeatPassed","seat":2}]', '{"id":"83","deadline":1798184417637}', 1798184417887);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 121, 319, 1798184357808, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:85","by":"bot","prompt":"85","command":{"type":"pass"},"arrivedAt":1798184357808}', '[{"type":"SeatPassed","seat":2}]', '{"id":"85","deadline":1798184417796}', 1798184418046);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 122, 320, 1798184357873, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"6f109f55-02b3-4517-aa01-947bdfdec98e","by":"person","prompt":"85","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184357873}', '[{"type":"VetoThrown","seat":0,"card":"hands-off"},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"86","deadline":1798184417873}', 1798184357873);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 125, 328, 1798184357947, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:87","by":"bot","prompt":"87","command":{"type":"play","card":"butter"},"arrivedAt":1798184357931}', '[{"type":"CardPlayed","card":"butter","seat":2},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"88","deadline":1798184417947}', 1798184418197);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 12, 41, 1798184359080, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d3557e8a-689e-4f0d-9b58-cab4064aa21c","by":"person","prompt":"8","command":{"type":"answer","add":["farofa","ovo-colorido","pimenta"],"salad":false,"water":false},"arrivedAt":1798184359080}', '[{"type":"InvitationAnswered","seat":0,"add":["farofa","ovo-colorido","pimenta"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"9","deadline":1798270759080}', 1798184359080);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 17, 58, 1798184359361, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:12","by":"bot","prompt":"12","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359335}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"12","deadline":1798270759309}', 1798270759309);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 20, 70, 1798184359526, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:14","by":"bot","prompt":"14","command":{"type":"serve","cards":["calabresa"]},"arrivedAt":1798184359524}', '[{"type":"MealServed","seat":2,"cards":["calabresa"]},{"type":"AnswerAsked","seat":1}]', '{"id":"15","deadline":1798270759526}', 1798270759526);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 21, 72, 1798184359549, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ed262e7a-364d-465b-8c40-e3550c45b7be","by":"person","prompt":"15","command":{"type":"answer","add":["brigadeiro","cerveja"],"salad":false,"water":false},"arrivedAt":1798184359549}', '[{"type":"InvitationAnswered","seat":1,"add":["brigadeiro","cerveja"]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"16","deadline":1798270759549}', 1798184359549);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 94, 251, 1798184356736, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"a3a9a4ab-504b-4317-bcfb-b0788785a855","by":"person","prompt":"65","command":{"type":"play","card":"burnt-popcorn","target":2},"arrivedAt":1798184356736}', '[{"type":"CardPlayed","card":"burnt-popcorn","target":2,"seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"66","deadline":1798184416736}', 1798184356736);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 95, 253, 1798184356742, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:66","by":"bot","prompt":"66","command":{"type":"defend","card":"butter-extinguisher"},"arrivedAt":1798184356741}', '[{"type":"DefenceRaised","seat":2,"card":"butter-extinguisher"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"67","deadline":1798184416742}', 1798184416992);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 96, 255, 1798184356752, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"fe549b73-c341-4d12-ac4e-356dd67cc08d","by":"person","prompt":"67","command":{"type":"pass"},"arrivedAt":1798184356752}', '[{"type":"SeatPassed","seat":1}]', '{"id":"67","deadline":1798184416742}', 1798184416992);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 97, 256, 1798184356815, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"bac6d2e2-970a-4eda-84df-20660f41dbf0","by":"person","prompt":"67","command":{"type":"pass"},"arrivedAt":1798184356815}', '[{"type":"SeatPassed","seat":0},{"type":"AttackExtinguished","seat":2,"card":"butter-extinguisher","attack":"burnt-popcorn"},{"type":"CardDrawn","seat":0,"card":"butter-smear","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"68","deadline":1798270756815}', 1798270756815);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 98, 261, 1798184356844, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9060fe32-5f62-422d-9ab4-18c6fef6f8d4","by":"person","prompt":"68","command":{"type":"play","card":"backstage-pass","take":"not-in-this-cinema"},"arrivedAt":1798184356844}', '[{"type":"CardPlayed","card":"backstage-pass","take":"not-in-this-cinema","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"69","deadline":1798184416844}', 1798184356844);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 99, 263, 1798184356858, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:69","by":"bot","prompt":"69","command":{"type":"pass"},"arrivedAt":1798184356858}', '[{"type":"SeatPassed","seat":2}]', '{"id":"69","deadline":1798184416844}', 1798184417094);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 108, 285, 1798184357220, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:75","by":"bot","prompt":"75","command":{"type":"pass"},"arrivedAt":1798184357220}', '[{"type":"SeatPassed","seat":2}]', '{"id":"75","deadline":1798184417195}', 1798184417445);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 109, 286, 1798184357288, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"f9ec809f-c1ce-48ce-b848-44a9a5c76401","by":"person","prompt":"75","command":{"type":"pass"},"arrivedAt":1798184357288}', '[{"type":"SeatPassed","seat":0},{"type":"MoveStopped","seat":0,"card":"salted","veto":"not-in-this-cinema"},{"type":"CardDrawn","seat":0,"card":"chocolate","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"76","deadline":1798270757288}', 1798270757288);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 111, 293, 1798184357388, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:77","by":"bot","prompt":"77","command":{"type":"defend","card":"butter-extinguisher"},"arrivedAt":1798184357379}', '[{"type":"DefenceRaised","seat":2,"card":"butter-extinguisher"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"78","deadline":1798184417388}', 1798184417638);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 112, 295, 1798184357471, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"c8627fff-16cc-4ce8-9078-83d2828865fc","by":"person","prompt":"78","command":{"type":"pass"},"arrivedAt":1798184357471}', '[{"type":"SeatPassed","seat":0}]', '{"id":"78","deadline":1798184417388}', 1798184417638);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 114, 301, 1798184357527, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:79","by":"bot","prompt":"79","command":{"type":"draw"},"arrivedAt":1798184357526}', '[{"type":"CardDrawn","seat":2,"card":"not-in-this-cinema","move":1},{"type":"CardDrawn","seat":2,"card":"butter","move":2},{"type":"TurnEnded","seat":2},{"type":"TurnStarted","seat":0}]', '{"id":"80","deadline":1798270757527}', 1798270757527);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 115, 305, 1798184357597, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ddfce16b-5738-409e-99bf-1f0f25ab0dd0","by":"person","prompt":"80","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184357597}', '[{"type":"CardPlayed","card":"chocolate","seat":0},{"type":"WindowOpened","seats":[1,2]}]', '{"id":"81","deadline":1798184417597}', 1798184357597);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 116, 307, 1798184357606, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:81","by":"bot","prompt":"81","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184357605}', '[{"type":"VetoThrown","seat":2,"card":"not-in-this-cinema"},{"type":"WindowOpened","seats":[0,1]}]', '{"id":"82","deadline":1798184417606}', 1798184417856);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 119, 312, 1798184357724, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c28a32b1-095a-4b56-b91c-c660d7556719","by":"person","prompt":"83","command":{"type":"pass"},"arrivedAt":1798184357724}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":0,"card":"chocolate"},{"type":"CardDrawn","seat":0,"card":"hands-off","move":2},{"type":"TurnEnded","seat":0},{"type":"TurnStarted","seat":1}]', '{"id":"84","deadline":1798270757724}', 1798270757724);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 120, 317, 1798184357796, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ae47f8b3-d068-4036-bffb-43f323f7a489","by":"person","prompt":"84","command":{"type":"play","card":"salted"},"arrivedAt":1798184357796}', '[{"type":"CardPlayed","card":"salted","seat":1},{"type":"WindowOpened","seats":[0,2]}]', '{"id":"85","deadline":1798184417796}', 1798184357796);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 123, 322, 1798184357881, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:86","by":"bot","prompt":"86","command":{"type":"pass"},"arrivedAt":1798184357881}', '[{"type":"SeatPassed","seat":2}]', '{"id":"86","deadline":1798184417873}', 1798184418123);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 124, 323, 1798184357912, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"b815d0fc-9dfb-4c02-ad68-66888a9ad1ab","by":"person","prompt":"86","command":{"type":"pass"},"arrivedAt":1798184357912}', '[{"type":"SeatPassed","seat":1},{"type":"MoveStopped","seat":1,"card":"salted","veto":"hands-off"},{"type":"CardDrawn","seat":1,"card":"chocolate","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":2}]', '{"id":"87","deadline":1798270757912}', 1798184357912);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 126, 330, 1798184358020, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8a22b4f7-9add-4a0e-9aff-19a5a637bddd","by":"person","prompt":"88","command":{"type":"pass"},"arrivedAt":1798184358020}', '[{"type":"SeatPassed","seat":0}]', '{"id":"88","deadline":1798184417947}', 1798184418197);
INSERT INTO public.commits VALUES ('mvaz9vfnu32ufzqn', 127, 331, 1798184358057, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"a16a2348-0055-4cae-9044-407646364eff","by":"person","prompt":"88","command":{"type":"pass"},"arrivedAt":1798184358057}', '[{"type":"SeatPassed","seat":1},{"type":"BucketFilled","seat":2,"card":"butter"},{"type":"MatchWon","by":"flavours","winners":[2],"places":[2,2,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 22, 74, 1798184359566, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:16","by":"bot","prompt":"16","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359557}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"16","deadline":1798270759549}', 1798270759549);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 0, 1, 1798184358276, 'ddn2sqb5gq35u8g6', '{"kind":"start"}', '[{"type":"MatchStarted","game":"happy-hour","rulesVersion":1,"cardSet":"2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":84,"cards":["feijoada","torresmo","figado-acebolado","farofa","x-tudo","doce-de-ameixa","caipirinha","refrigerante","batata-frita","cachaca","picanha","calabresa","pimenta","cachaca","bacon","ovo-colorido","pimenta","pastel","cerveja","pimenta","brigadeiro","cerveja","bacon","figado-acebolado","farofa","pudim","vinagrete","cerveja","friend","water","cerveja","pizza","pastel","friend","farofa","doce-de-ameixa","refrigerante","brigadeiro","vinagrete","cerveja","ovo-colorido","cerveja","torresmo","batata-frita","batata-frita","water","batata-frita","pizza","water","pudim","brigadeiro","doce-de-ameixa","cachaca","water","vinagrete","torresmo","x-tudo","caipirinha","picanha","farofa","picanha","caipirinha","bacon","x-tudo","calabresa","pudim","water","feijoada","friend","friend","bacon","figado-acebolado","pimenta","brigadeiro","feijoada","refrigerante","pastel","pizza","calabresa","calabresa","ovo-colorido","caipirinha","pudim","pastel"]},{"type":"HandDealt","seat":0,"count":5,"cards":["farofa","feijoada","figado-acebolado","torresmo","x-tudo"]},{"type":"SaladDealt","seat":0,"card":"salad"},{"type":"HandDealt","seat":1,"count":5,"cards":["batata-frita","cachaca","caipirinha","doce-de-ameixa","refrigerante"]},{"type":"SaladDealt","seat":1,"card":"salad"},{"type":"HandDealt","seat":2,"count":5,"cards":["bacon","cachaca","calabresa","picanha","pimenta"]},{"type":"SaladDealt","seat":2,"card":"salad"},{"type":"InvitationsShuffled","order":[1,2,0],"bottom":0},{"type":"MealStarted","inviter":0,"guest":1}]', '{"id":"1","deadline":1798270758276}', 1798270758276);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 8, 29, 1798184358871, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:5","by":"bot","prompt":"5","command":{"type":"answer","add":["bacon","pimenta"],"salad":false,"water":false},"arrivedAt":1798184358843}', '[{"type":"InvitationAnswered","seat":2,"add":["bacon","pimenta"]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"6","deadline":1798270758871}', 1798184358871);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 9, 31, 1798184358904, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:6","by":"bot","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184358891}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"6","deadline":1798270758871}', 1798270758871);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 10, 32, 1798184358981, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"41bbf60d-6857-46fd-ab53-6df8cd085e50","by":"person","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184358981}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":7,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":2,"star":1},"diverted":0},{"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":2,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":3,"cards":["brigadeiro","cerveja","pimenta"]},{"type":"CardsDrawn","seat":2,"count":2,"cards":["bacon","figado-acebolado"]},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"7","deadline":1798270758981}', 1798184358981);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 11, 39, 1798184359012, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:7","by":"bot","prompt":"7","command":{"type":"serve","cards":["bacon","picanha"]},"arrivedAt":1798184358993}', '[{"type":"MealServed","seat":2,"cards":["bacon","picanha"]},{"type":"AnswerAsked","seat":0}]', '{"id":"8","deadline":1798270759012}', 1798270759012);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 1, 11, 1798184361551, 'ddn2sqb5gq35u8g6', '{"kind":"match"}', '[{"type":"MatchPaused","seat":0}]', '{"id":"1","deadline":null}', NULL);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 2, 12, 1798184361571, 'ddn2sqb5gq35u8g6', '{"kind":"match"}', '[{"type":"MatchResumed","seat":0}]', '{"id":"1","deadline":1798270761571}', 1798270761571);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 3, 13, 1798184361627, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"62a95132-23a9-4178-bef6-68a94ca85591","by":"person","prompt":"1","command":{"type":"serve","cards":["bacon","batata-frita","cerveja","x-tudo"]},"arrivedAt":1798184361627}', '[{"type":"MealServed","seat":1,"cards":["bacon","batata-frita","cerveja","x-tudo"]},{"type":"AnswerAsked","seat":0}]', '{"id":"2","deadline":1798270761627}', 1798270761627);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 8, 29, 1798184361967, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:5","by":"bot","prompt":"5","command":{"type":"answer","add":["bacon","doce-de-ameixa","ovo-colorido","pimenta"],"salad":false,"water":false},"arrivedAt":1798184361935}', '[{"type":"InvitationAnswered","seat":2,"add":["bacon","doce-de-ameixa","ovo-colorido","pimenta"]},{"type":"AnswerAsked","seat":1}]', '{"id":"6","deadline":1798270761967}', 1798270761967);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 9, 31, 1798184361979, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c252af0e-9463-4a26-8703-27ced2fe4645","by":"person","prompt":"6","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798184361979}', '[{"type":"InvitationAnswered","seat":1,"add":[]},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"7","deadline":1798270761979}', 1798184361979);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 23, 75, 1798184359644, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ccec6050-3bd8-4475-a53d-e948b5a80aa2","by":"person","prompt":"16","command":{"type":"settle","water":false,"remedies":["buscazia"]},"arrivedAt":1798184359644}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["buscazia"]}},{"type":"BillPaid","seat":2,"points":5,"bonus":0,"damage":{"heart":1,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"RemediesTaken","seat":1,"remedies":["buscazia"]},{"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":1,"cards":["doce-de-ameixa"]},{"type":"CardsDrawn","seat":1,"count":2,"cards":["brigadeiro","refrigerante"]},{"type":"MealStarted","inviter":1,"guest":0}]', '{"id":"17","deadline":1798270759644}', 1798270759644);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 24, 83, 1798184359713, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"01218802-18de-4e73-ab4a-e7350c1cf101","by":"person","prompt":"17","command":{"type":"serve","cards":["cerveja"]},"arrivedAt":1798184359713}', '[{"type":"MealServed","seat":1,"cards":["cerveja"]},{"type":"AnswerAsked","seat":0}]', '{"id":"18","deadline":1798270759713}', 1798270759713);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 25, 85, 1798184359772, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"254ef9f1-d12f-4e6c-8c38-329acceceacb","by":"person","prompt":"18","command":{"type":"answer","add":["figado-acebolado"],"salad":false,"water":false},"arrivedAt":1798184359772}', '[{"type":"InvitationAnswered","seat":0,"add":["figado-acebolado"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"19","deadline":1798270759772}', 1798270759772);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 26, 87, 1798184359792, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"9ed7f7f0-6fa5-4f9e-8a39-05c1f056894d","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359792}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"19","deadline":1798270759772}', 1798270759772);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 27, 88, 1798184359858, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"d7655f53-bddc-48be-83b6-69370bd909d6","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359858}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":0,"star":1},"diverted":0},{"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":0,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":1,"cards":["vinagrete"]},{"type":"CardsDrawn","seat":0,"count":1,"cards":["cerveja"]},{"type":"InvitationsShuffled","order":[0,1,2],"bottom":2},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"20","deadline":1798270759858}', 1798184359858);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 31, 103, 1798184360055, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:23","by":"bot","prompt":"23","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360052}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"23","deadline":1798270760040}', 1798270760040);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 37, 121, 1798184360455, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:27","by":"bot","prompt":"27","command":{"type":"settle","water":false,"remedies":["buscazia"]},"arrivedAt":1798184360454}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":["buscazia"]}}]', '{"id":"27","deadline":1798270760436}', 1798270760436);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 38, 122, 1798184360494, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"2f6fd7bb-e9e9-4095-9164-16716f850fb7","by":"person","prompt":"27","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360493}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"27","deadline":1798270760436}', 1798270760436);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 39, 123, 1798184360516, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"32284b18-4ee0-4cc8-bbb8-c44839119b48","by":"person","prompt":"27","command":{"type":"settle","water":true,"remedies":[]},"arrivedAt":1798184360516}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":true,"remedies":[]}},{"type":"BillPaid","seat":0,"points":8,"bonus":0,"damage":{"heart":3,"liver":1,"stomach":0,"star":3},"diverted":3},{"type":"OrganLost","seat":0,"organ":"liver"},{"type":"OrganLost","seat":0,"organ":"star"},{"type":"SeatDied","seat":0,"of":"star","cards":["batata-frita","batata-frita","cerveja","cerveja","water"]},{"type":"WaterPlayed","seat":1,"card":"water"},{"type":"BillPaid","seat":1,"points":6,"bonus":0,"damage":{"heart":3,"liver":0,"stomach":3,"star":0},"diverted":0},{"type":"RemediesTaken","seat":2,"remedies":["buscazia"]},{"type":"BillPaid","seat":2,"points":8,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":2,"star":0},"diverted":0},{"type":"OrganLost","seat":2,"organ":"liver"},{"type":"OrganLost","seat":2,"organ":"stomach"},{"type":"TableCleared"},{"type":"LastRoundCalled"},{"type":"RedrawAsked","seats":[2]}]', '{"id":"28","deadline":1798270760516}', 1798184360516);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 40, 137, 1798184360541, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"redraw","cards":["cerveja","friend"]},"arrivedAt":1798184360541}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"redraw","cards":["cerveja","friend"]}},{"type":"CardsDiscarded","seat":2,"cards":["cerveja","friend"]},{"type":"CardsDrawn","seat":1,"count":3,"cards":["pizza","pudim","water"]},{"type":"CardsDrawn","seat":2,"count":4,"cards":["brigadeiro","cachaca","doce-de-ameixa","water"]},{"type":"MealStarted","inviter":1,"guest":2}]', '{"id":"29","deadline":1798270760541}', 1798270760541);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 41, 142, 1798184360639, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"14ffe544-346e-4c3d-aad3-acf471bc75b2","by":"person","prompt":"29","command":{"type":"serve","cards":["brigadeiro","pizza","refrigerante"]},"arrivedAt":1798184360639}', '[{"type":"MealServed","seat":1,"cards":["brigadeiro","pizza","refrigerante"]},{"type":"AnswerAsked","seat":2}]', '{"id":"30","deadline":1798270760639}', 1798184360639);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 42, 144, 1798184360661, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:30","by":"bot","prompt":"30","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798184360650}', '[{"type":"InvitationAnswered","seat":2,"add":[]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"31","deadline":1798270760661}', 1798184360661);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 44, 147, 1798184360761, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"250b0cd1-9774-4d6a-bc0c-023409a11ccc","by":"person","prompt":"31","command":{"type":"settle","water":true,"remedies":[]},"arrivedAt":1798184360761}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":true,"remedies":[]}},{"type":"WaterPlayed","seat":1,"card":"water"},{"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"OrganLost","seat":1,"organ":"stomach"},{"type":"BillPaid","seat":2,"points":5,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":0,"star":3},"diverted":3},{"type":"TableCleared"},{"type":"RedrawAsked","seats":[1]}]', '{"id":"32","deadline":1798270760761}', 1798270760761);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 28, 96, 1798184359923, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:20","by":"bot","prompt":"20","command":{"type":"serve","cards":["doce-de-ameixa","farofa","figado-acebolado"]},"arrivedAt":1798184359889}', '[{"type":"MealServed","seat":2,"cards":["doce-de-ameixa","farofa","figado-acebolado"]},{"type":"AnswerAsked","seat":0}]', '{"id":"21","deadline":1798270759923}', 1798270759923);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 29, 98, 1798184359998, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"2d665404-6298-4ec6-b7d8-273d1b6a9579","by":"person","prompt":"21","command":{"type":"answer","add":["cerveja"],"salad":false,"water":false,"friend":1},"arrivedAt":1798184359998}', '[{"type":"InvitationAnswered","seat":0,"add":["cerveja"]},{"type":"FriendBrought","seat":0,"card":"friend","friend":1},{"type":"AnswerAsked","seat":1}]', '{"id":"22","deadline":1798270759998}', 1798270759998);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 30, 101, 1798184360040, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"4e7833f0-19ee-431b-9a72-3c89974825bc","by":"person","prompt":"22","command":{"type":"answer","add":["pimenta","vinagrete"],"salad":false,"water":false},"arrivedAt":1798184360040}', '[{"type":"InvitationAnswered","seat":1,"add":["pimenta","vinagrete"]},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"23","deadline":1798270760040}', 1798184360040);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 32, 104, 1798184360137, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"0dad19a4-f07c-4c8c-b675-60104c1c9892","by":"person","prompt":"23","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360137}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"23","deadline":1798270760040}', 1798270760040);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 33, 105, 1798184360256, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"1afd29b0-ba75-4062-925d-6ae3c8a81522","by":"person","prompt":"23","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360256}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":11,"bonus":1,"damage":{"heart":0,"liver":2,"stomach":1,"star":3},"diverted":0},{"type":"BillPaid","seat":0,"points":11,"bonus":1,"damage":{"heart":0,"liver":2,"stomach":0,"star":4},"diverted":1},{"type":"BillPaid","seat":1,"points":11,"bonus":1,"damage":{"heart":0,"liver":2,"stomach":1,"star":3},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":3,"cards":["cerveja","ovo-colorido","torresmo"]},{"type":"CardsDrawn","seat":0,"count":2,"cards":["batata-frita","batata-frita"]},{"type":"CardsDrawn","seat":1,"count":2,"cards":["batata-frita","water"]},{"type":"MealStarted","inviter":0,"guest":1}]', '{"id":"24","deadline":1798270760256}', 1798270760256);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 34, 114, 1798184360359, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"00f87b2e-cc05-48cc-b3e2-94e0e1f8bc5c","by":"person","prompt":"24","command":{"type":"serve","cards":["pizza"]},"arrivedAt":1798184360359}', '[{"type":"MealServed","seat":0,"cards":["pizza"]},{"type":"EveryoneJoined","card":"pizza","seats":[2]},{"type":"AnswerAsked","seat":1}]', '{"id":"25","deadline":1798270760359}', 1798270760359);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 35, 117, 1798184360400, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"457efe25-cd86-4738-b33d-6e862eb77062","by":"person","prompt":"25","command":{"type":"answer","add":["batata-frita","caipirinha"],"salad":false,"water":false},"arrivedAt":1798184360400}', '[{"type":"InvitationAnswered","seat":1,"add":["batata-frita","caipirinha"]},{"type":"AnswerAsked","seat":2}]', '{"id":"26","deadline":1798270760400}', 1798184360400);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 36, 119, 1798184360436, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:26","by":"bot","prompt":"26","command":{"type":"answer","add":["ovo-colorido","torresmo"],"salad":false,"water":false},"arrivedAt":1798184360425}', '[{"type":"InvitationAnswered","seat":2,"add":["ovo-colorido","torresmo"]},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"27","deadline":1798270760436}', 1798184360436);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 43, 146, 1798184360684, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:31","by":"bot","prompt":"31","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360674}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"31","deadline":1798270760661}', 1798270760661);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 15, 48, 1798184362294, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:10","by":"bot","prompt":"10","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362273}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"10","deadline":1798270762258}', 1798270762258);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 16, 49, 1798184362360, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"15353976-cbda-46ab-ba8b-faeb966326fa","by":"person","prompt":"10","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362360}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":1,"star":1},"diverted":0},{"type":"BillPaid","seat":1,"points":7,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":1,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":2,"cards":["batata-frita","water"]},{"type":"CardsDrawn","seat":1,"count":2,"cards":["feijoada","pizza"]},{"type":"InvitationsShuffled","order":[2,0,1],"bottom":1},{"type":"MealStarted","inviter":1,"guest":2}]', '{"id":"11","deadline":1798270762360}', 1798270762360);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 23, 74, 1798184362653, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:15","by":"bot","prompt":"15","command":{"type":"serve","cards":["cerveja","figado-acebolado"]},"arrivedAt":1798184362647}', '[{"type":"MealServed","seat":2,"cards":["cerveja","figado-acebolado"]},{"type":"AnswerAsked","seat":0}]', '{"id":"16","deadline":1798270762653}', 1798270762653);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 24, 76, 1798184362723, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"b36b6427-3549-49dd-8f37-0cdddc358df0","by":"person","prompt":"16","command":{"type":"answer","add":[],"salad":true,"water":false},"arrivedAt":1798184362723}', '[{"type":"InvitationAnswered","seat":0,"add":[]},{"type":"SaladPlayed","seat":0,"card":"salad"},{"type":"BillPresented","seats":[0,2]}]', '{"id":"17","deadline":1798270762723}', 1798184362723);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 25, 79, 1798184362737, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:17","by":"bot","prompt":"17","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362727}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"17","deadline":1798270762723}', 1798270762723);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 26, 80, 1798184362814, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"5a7c6e9a-8345-475c-b62c-5094dfffc549","by":"person","prompt":"17","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362814}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":4,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":0,"star":1},"diverted":0},{"type":"BillPaid","seat":0,"points":1,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":2,"count":2,"cards":["calabresa","friend"]},{"type":"CardsDrawn","seat":0,"count":1,"cards":["refrigerante"]},{"type":"MealStarted","inviter":0,"guest":1}]', '{"id":"18","deadline":1798270762814}', 1798270762814);
INSERT INTO public.commits VALUES ('kfkdgmkz5a7waw34', 45, 154, 1798184360847, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"6eab0271-d481-4ede-ba4b-08d3aabbaccf","by":"person","prompt":"32","command":{"type":"redraw","cards":["pudim"]},"arrivedAt":1798184360847}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"redraw","cards":["pudim"]}},{"type":"CardsDiscarded","seat":1,"cards":["pudim"]},{"type":"CardsDrawn","seat":1,"count":5,"cards":["caipirinha","picanha","torresmo","vinagrete","x-tudo"]},{"type":"MatchEnded","by":"last-round","winners":[2],"places":[3,2,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 0, 1, 1798184361289, 'ddn2sqb5gq35u8g6', '{"kind":"start"}', '[{"type":"MatchStarted","game":"happy-hour","rulesVersion":1,"cardSet":"2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":84,"cards":["refrigerante","calabresa","pizza","batata-frita","farofa","batata-frita","pastel","bacon","cerveja","x-tudo","caipirinha","doce-de-ameixa","pimenta","bacon","ovo-colorido","batata-frita","pimenta","ovo-colorido","torresmo","caipirinha","pimenta","picanha","calabresa","figado-acebolado","calabresa","cerveja","vinagrete","water","batata-frita","feijoada","pizza","brigadeiro","pastel","friend","figado-acebolado","calabresa","friend","refrigerante","water","cachaca","bacon","farofa","water","brigadeiro","friend","pudim","cerveja","water","ovo-colorido","vinagrete","brigadeiro","friend","cerveja","vinagrete","refrigerante","caipirinha","feijoada","doce-de-ameixa","pastel","x-tudo","pimenta","picanha","farofa","water","picanha","pizza","torresmo","feijoada","farofa","pudim","brigadeiro","caipirinha","torresmo","figado-acebolado","bacon","cachaca","cachaca","cerveja","x-tudo","pudim","pudim","pastel","cerveja","doce-de-ameixa"]},{"type":"HandDealt","seat":0,"count":5,"cards":["batata-frita","calabresa","farofa","pizza","refrigerante"]},{"type":"SaladDealt","seat":0,"card":"salad"},{"type":"HandDealt","seat":1,"count":5,"cards":["bacon","batata-frita","cerveja","pastel","x-tudo"]},{"type":"SaladDealt","seat":1,"card":"salad"},{"type":"HandDealt","seat":2,"count":5,"cards":["bacon","caipirinha","doce-de-ameixa","ovo-colorido","pimenta"]},{"type":"SaladDealt","seat":2,"card":"salad"},{"type":"InvitationsShuffled","order":[0,2,1],"bottom":1},{"type":"MealStarted","inviter":1,"guest":0}]', '{"id":"1","deadline":1798270761289}', 1798270761289);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 4, 15, 1798184361722, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"6e34d9d4-a075-4d77-8e2f-5c706525f8bd","by":"person","prompt":"2","command":{"type":"answer","add":["farofa"],"salad":false,"water":false},"arrivedAt":1798184361722}', '[{"type":"InvitationAnswered","seat":0,"add":["farofa"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"3","deadline":1798270761722}', 1798270761722);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 5, 17, 1798184361747, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"efad725f-6144-4536-8a96-c9daf0164cb5","by":"person","prompt":"3","command":{"type":"settle","water":false,"remedies":["buscazia","figonovon","vomitol"]},"arrivedAt":1798184361747}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["buscazia","figonovon","vomitol"]}}]', '{"id":"3","deadline":1798270761722}', 1798270761722);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 6, 18, 1798184361818, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"154775b2-762a-48e2-93d7-e11f5d90e1c6","by":"person","prompt":"3","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184361818}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"RemediesTaken","seat":1,"remedies":["buscazia","figonovon","vomitol"]},{"type":"BillPaid","seat":1,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":3,"star":0},"diverted":0},{"type":"BillPaid","seat":0,"points":8,"bonus":0,"damage":{"heart":4,"liver":2,"stomach":2,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":4,"cards":["batata-frita","ovo-colorido","pimenta","torresmo"]},{"type":"CardsDrawn","seat":0,"count":1,"cards":["caipirinha"]},{"type":"MealStarted","inviter":0,"guest":2}]', '{"id":"4","deadline":1798270761818}', 1798270761818);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 7, 26, 1798184361924, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"823122d5-0944-4701-a34e-de63ae2f119d","by":"person","prompt":"4","command":{"type":"serve","cards":["batata-frita","pizza","refrigerante"]},"arrivedAt":1798184361924}', '[{"type":"MealServed","seat":0,"cards":["batata-frita","pizza","refrigerante"]},{"type":"EveryoneJoined","card":"pizza","seats":[1]},{"type":"AnswerAsked","seat":2}]', '{"id":"5","deadline":1798270761924}', 1798184361924);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 10, 33, 1798184362007, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:7","by":"bot","prompt":"7","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184361993}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"7","deadline":1798270761979}', 1798270761979);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 11, 34, 1798184362058, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"56be47ea-bbec-40a0-8ad5-561e47f2c949","by":"person","prompt":"7","command":{"type":"settle","water":false,"remedies":["buscazia","figonovon","vomitol"]},"arrivedAt":1798184362058}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["buscazia","figonovon","vomitol"]}}]', '{"id":"7","deadline":1798270761979}', 1798270761979);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 12, 35, 1798184362094, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"a8c1a7e0-870b-4177-9d58-0dc5333e009f","by":"person","prompt":"7","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362094}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"RemediesTaken","seat":0,"remedies":["buscazia","figonovon","vomitol"]},{"type":"BillPaid","seat":0,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":3,"star":0},"diverted":0},{"type":"BillPaid","seat":2,"points":11,"bonus":1,"damage":{"heart":3,"liver":0,"stomach":3,"star":2},"diverted":0},{"type":"BillPaid","seat":1,"points":11,"bonus":1,"damage":{"heart":3,"liver":0,"stomach":3,"star":2},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":3,"cards":["calabresa","picanha","pimenta"]},{"type":"CardsDrawn","seat":2,"count":4,"cards":["calabresa","cerveja","figado-acebolado","vinagrete"]},{"type":"MealStarted","inviter":2,"guest":1}]', '{"id":"8","deadline":1798270762094}', 1798184362094);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 51, 164, 1798184364167, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"08671fac-0992-49de-832a-8e516f5857c0","by":"person","prompt":"35","command":{"type":"answer","add":["brigadeiro"],"salad":false,"water":false},"arrivedAt":1798184364167}', '[{"type":"InvitationAnswered","seat":0,"add":["brigadeiro"]},{"type":"BillPresented","seats":[0,2]}]', '{"id":"36","deadline":1798270764167}', 1798184364167);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 52, 166, 1798184364174, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:36","by":"bot","prompt":"36","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184364173}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"36","deadline":1798270764167}', 1798270764167);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 22, 66, 1798184362640, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"8478ed30-f7a7-4b07-a86f-592413c2e6b8","by":"person","prompt":"14","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362640}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":6,"bonus":0,"damage":{"heart":2,"liver":2,"stomach":2,"star":0},"diverted":0},{"type":"BillPaid","seat":2,"points":6,"bonus":0,"damage":{"heart":2,"liver":2,"stomach":2,"star":0},"diverted":0},{"type":"BillPaid","seat":0,"points":6,"bonus":0,"damage":{"heart":2,"liver":2,"stomach":2,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":2,"cards":["brigadeiro","pastel"]},{"type":"CardsDrawn","seat":2,"count":2,"cards":["figado-acebolado","friend"]},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"15","deadline":1798270762640}', 1798184362640);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 38, 124, 1798184363510, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:26","by":"bot","prompt":"26","command":{"type":"answer","add":["figado-acebolado"],"salad":false,"water":false,"friend":0},"arrivedAt":1798184363494}', '[{"type":"InvitationAnswered","seat":2,"add":["figado-acebolado"]},{"type":"FriendBrought","seat":2,"card":"friend","friend":0},{"type":"AnswerAsked","seat":0}]', '{"id":"27","deadline":1798270763510}', 1798270763510);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 39, 127, 1798184363552, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ad7064aa-14ba-45bc-a16c-c65836ab2675","by":"person","prompt":"27","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798184363552}', '[{"type":"InvitationAnswered","seat":0,"add":[]},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"28","deadline":1798270763552}', 1798184363552);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 44, 141, 1798184363784, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"229987ae-324d-48d5-8998-8b2111679cb1","by":"person","prompt":"30","command":{"type":"answer","add":["cachaca","farofa"],"salad":false,"water":false,"friend":1},"arrivedAt":1798184363784}', '[{"type":"InvitationAnswered","seat":0,"add":["cachaca","farofa"]},{"type":"FriendBrought","seat":0,"card":"friend","friend":1},{"type":"AnswerAsked","seat":1}]', '{"id":"31","deadline":1798270763784}', 1798270763784);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 45, 144, 1798184363825, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"6ef7757b-f36e-4f45-b4c9-073d8b650354","by":"person","prompt":"31","command":{"type":"answer","add":[],"salad":false,"water":true},"arrivedAt":1798184363825}', '[{"type":"InvitationAnswered","seat":1,"add":[]},{"type":"WaterPlayed","seat":1,"card":"water"},{"type":"BillPresented","seats":[0,1,2]}]', '{"id":"32","deadline":1798270763825}', 1798184363825);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 50, 162, 1798184364048, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:34","by":"bot","prompt":"34","command":{"type":"serve","cards":["caipirinha"]},"arrivedAt":1798184364044}', '[{"type":"MealServed","seat":2,"cards":["caipirinha"]},{"type":"AnswerAsked","seat":0}]', '{"id":"35","deadline":1798270764048}', 1798270764048);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 53, 167, 1798184364259, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"20bfd64e-8031-4bf9-aa5f-dbde31cccc33","by":"person","prompt":"36","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184364259}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":4,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":1,"star":0},"diverted":0},{"type":"OrganLost","seat":2,"organ":"liver"},{"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":0,"star":1},"diverted":1},{"type":"OrganLost","seat":0,"organ":"liver"},{"type":"SeatDied","seat":0,"of":"organs","cards":["doce-de-ameixa","feijoada","pastel","picanha","water"]},{"type":"TableCleared"},{"type":"LastRoundCalled"},{"type":"RedrawAsked","seats":[2]}]', '{"id":"37","deadline":1798270764259}', 1798184364259);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 57, 185, 1798184364333, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:40","by":"bot","prompt":"40","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184364332}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"40","deadline":1798270764326}', 1798270764326);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 58, 186, 1798184364381, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"226ebf0e-26da-4bf4-9ccd-4a538f7a2bcc","by":"person","prompt":"40","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184364381}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":6,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":0,"star":3},"diverted":2},{"type":"OrganLost","seat":1,"organ":"star"},{"type":"SeatDied","seat":1,"of":"star","cards":["friend","pastel","pudim","x-tudo"]},{"type":"BillPaid","seat":2,"points":6,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":2},"diverted":1},{"type":"OrganLost","seat":2,"organ":"stomach"},{"type":"TableCleared"},{"type":"MatchEnded","by":"no-company","winners":[2],"places":[2,2,1]}]', NULL, NULL);
INSERT INTO public.commits VALUES ('yvpnrwf4j49sge2c', 0, 1, 1798184364544, 'ddn2sqb5gq35u8g6', '{"kind":"start"}', '[{"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":2,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"type":"DeckShuffled","count":80,"cards":["truffle","dig-the-popper","truffle","drizzle","cheese","burnt-popcorn","cheese","mega-portion","chilli","butter","chilli","ushers-broom","not-in-this-cinema","hands-off","hands-off","yes-in-this-one","butter","not-in-this-cinema","yes-in-this-one","caramel","backstage-pass","chocolate","drizzle","caramel","burnt-popcorn","hands-off","burnt-popcorn","cheese","salted","chocolate","golden-kernel","oh-come-on","burnt-popcorn","butter-smear","cheese","caramel","seat-kick","butter-extinguisher","salted","dig-the-popper","ushers-broom","butter","not-in-this-cinema","salted","seat-kick","burnt-popcorn","not-in-this-cinema","mega-portion","caramel","butter-smear","ushers-broom","butter-extinguisher","yes-in-this-one","hands-off","oh-come-on","sticky-fingers","oh-come-on","butter","truffle","seat-kick","chocolate","butter-extinguisher","sticky-fingers","sprinkles","seat-kick","sticky-fingers","chilli","butter","not-in-this-cinema","dig-the-popper","sprinkles","cheese","caramel","hands-off","salted","mega-portion","salted","chocolate","chilli","butter-smear"]},{"type":"HandDealt","seat":0,"count":5,"cards":["cheese","dig-the-popper","drizzle","truffle","truffle"]},{"type":"HandDealt","seat":1,"count":5,"cards":["burnt-popcorn","butter","cheese","chilli","mega-portion"]},{"type":"TurnStarted","seat":1}]', '{"id":"1","deadline":1798270764544}', 1798270764544);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 28, 89, 1798184362897, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"35d17482-fc16-4c2f-9728-36e690eac9c4","by":"person","prompt":"19","command":{"type":"answer","add":[],"salad":true,"water":false},"arrivedAt":1798184362896}', '[{"type":"InvitationAnswered","seat":1,"add":[]},{"type":"SaladPlayed","seat":1,"card":"salad"},{"type":"BillPresented","seats":[0,1]}]', '{"id":"20","deadline":1798270762897}', 1798270762897);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 29, 92, 1798184362975, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"fa494029-8c7d-42dd-b682-55fd9c8c8515","by":"person","prompt":"20","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184362975}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"20","deadline":1798270762897}', 1798270762897);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 30, 93, 1798184363004, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"d2428eeb-2781-413a-b2a0-b14143f38d19","by":"person","prompt":"20","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184363004}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":0,"star":1},"diverted":0},{"type":"BillPaid","seat":1,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":0,"count":2,"cards":["cachaca","water"]},{"type":"CardsDrawn","seat":1,"count":1,"cards":["bacon"]},{"type":"InvitationsShuffled","order":[1,2,0],"bottom":0},{"type":"MealStarted","inviter":0,"guest":1}]', '{"id":"21","deadline":1798270763004}', 1798270763004);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 31, 101, 1798184363082, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"ced0817c-386c-48c5-835a-45c440a7df0f","by":"person","prompt":"21","command":{"type":"serve","cards":["calabresa","refrigerante"]},"arrivedAt":1798184363082}', '[{"type":"MealServed","seat":0,"cards":["calabresa","refrigerante"]},{"type":"AnswerAsked","seat":1}]', '{"id":"22","deadline":1798270763082}', 1798270763082);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 32, 103, 1798184363121, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"c9a0202f-9fae-4ad4-b68e-96756cc0302f","by":"person","prompt":"22","command":{"type":"answer","add":["bacon","batata-frita","brigadeiro"],"salad":false,"water":false},"arrivedAt":1798184363121}', '[{"type":"InvitationAnswered","seat":1,"add":["bacon","batata-frita","brigadeiro"]},{"type":"BillPresented","seats":[0,1]}]', '{"id":"23","deadline":1798270763121}', 1798270763121);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 33, 105, 1798184363194, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"f511499f-9800-4e0a-b048-c5ae1d46b946","by":"person","prompt":"23","command":{"type":"settle","water":true,"remedies":[]},"arrivedAt":1798184363194}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":true,"remedies":[]}}]', '{"id":"23","deadline":1798270763121}', 1798270763121);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 34, 106, 1798184363238, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"271e88e6-9922-47f1-82ad-52446cd3c8a2","by":"person","prompt":"23","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184363238}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"WaterPlayed","seat":0,"card":"water"},{"type":"BillPaid","seat":0,"points":7,"bonus":1,"damage":{"heart":3,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"OrganLost","seat":0,"organ":"heart"},{"type":"BillPaid","seat":1,"points":8,"bonus":1,"damage":{"heart":3,"liver":0,"stomach":1,"star":0},"diverted":0},{"type":"OrganLost","seat":1,"organ":"heart"},{"type":"OrganLost","seat":1,"organ":"stomach"},{"type":"TableCleared"},{"type":"RedrawAsked","seats":[0,1]}]', '{"id":"24","deadline":1798270763238}', 1798270763238);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 35, 115, 1798184363328, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"7df5fee2-d033-4874-814a-feb2ac3ff5d0","by":"person","prompt":"24","command":{"type":"redraw","cards":["caipirinha"]},"arrivedAt":1798184363328}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"redraw","cards":["caipirinha"]}}]', '{"id":"24","deadline":1798270763238}', 1798270763238);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 36, 116, 1798184363351, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"cca6924a-fc98-4774-97d4-adbf517b559d","by":"person","prompt":"24","command":{"type":"redraw","cards":["feijoada","pastel"]},"arrivedAt":1798184363351}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"redraw","cards":["feijoada","pastel"]}},{"type":"CardsDiscarded","seat":0,"cards":["caipirinha"]},{"type":"CardsDiscarded","seat":1,"cards":["feijoada","pastel"]},{"type":"CardsDrawn","seat":0,"count":4,"cards":["brigadeiro","farofa","friend","water"]},{"type":"CardsDrawn","seat":1,"count":5,"cards":["cerveja","ovo-colorido","pudim","vinagrete","water"]},{"type":"MealStarted","inviter":1,"guest":2}]', '{"id":"25","deadline":1798270763351}', 1798270763351);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 37, 122, 1798184363486, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"6c8cd208-147d-4179-b612-d1d7c4e858d0","by":"person","prompt":"25","command":{"type":"serve","cards":["ovo-colorido","vinagrete"]},"arrivedAt":1798184363486}', '[{"type":"MealServed","seat":1,"cards":["ovo-colorido","vinagrete"]},{"type":"AnswerAsked","seat":2}]', '{"id":"26","deadline":1798270763486}', 1798184363486);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 40, 129, 1798184363574, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184363566}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"28","deadline":1798270763552}', 1798270763552);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 41, 130, 1798184363604, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"01b2ec2a-de5d-4141-8b1e-c0faf14584c7","by":"person","prompt":"28","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184363604}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"28","deadline":1798270763552}', 1798270763552);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 42, 131, 1798184363690, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"92d786de-106c-4b11-bef9-aa2b933f2d30","by":"person","prompt":"28","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184363690}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":0,"star":2},"diverted":1},{"type":"BillPaid","seat":2,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":1},"diverted":0},{"type":"BillPaid","seat":0,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":1},"diverted":0},{"type":"TableCleared"},{"type":"CardsDrawn","seat":1,"count":2,"cards":["brigadeiro","friend"]},{"type":"CardsDrawn","seat":2,"count":2,"cards":["cerveja","vinagrete"]},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"29","deadline":1798270763690}', 1798184363690);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 43, 139, 1798184363701, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:29","by":"bot","prompt":"29","command":{"type":"serve","cards":["calabresa","vinagrete"]},"arrivedAt":1798184363699}', '[{"type":"MealServed","seat":2,"cards":["calabresa","vinagrete"]},{"type":"AnswerAsked","seat":0}]', '{"id":"30","deadline":1798270763701}', 1798270763701);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 46, 147, 1798184363846, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:32","by":"bot","prompt":"32","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184363839}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"32","deadline":1798270763825}', 1798270763825);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 47, 148, 1798184363916, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"5a8222c1-e64c-432e-b7a7-ed79f037a9f4","by":"person","prompt":"32","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184363916}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}}]', '{"id":"32","deadline":1798270763825}', 1798270763825);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 48, 149, 1798184363948, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"f05cb00c-efc7-4b6b-8f54-712fa86bdeaf","by":"person","prompt":"32","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184363948}', '[{"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":1,"liver":3,"stomach":1,"star":0},"diverted":0},{"type":"BillPaid","seat":0,"points":7,"bonus":0,"damage":{"heart":0,"liver":3,"stomach":1,"star":1},"diverted":1},{"type":"OrganLost","seat":0,"organ":"stomach"},{"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":2},"diverted":2},{"type":"TableCleared"},{"type":"RedrawAsked","seats":[0]}]', '{"id":"33","deadline":1798270763948}', 1798270763948);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 49, 156, 1798184364029, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"12d821fb-0f47-4ea4-9888-8634e04b4d8b","by":"person","prompt":"33","command":{"type":"redraw","cards":[]},"arrivedAt":1798184364029}', '[{"type":"ChoiceMade","seat":0,"choice":{"type":"redraw","cards":[]}},{"type":"CardsDrawn","seat":2,"count":2,"cards":["caipirinha","refrigerante"]},{"type":"CardsDrawn","seat":0,"count":3,"cards":["doce-de-ameixa","feijoada","pastel"]},{"type":"CardsDrawn","seat":1,"count":1,"cards":["x-tudo"]},{"type":"InvitationsShuffled","order":[0,1,2],"bottom":2},{"type":"MealStarted","inviter":2,"guest":0}]', '{"id":"34","deadline":1798270764029}', 1798184364029);
INSERT INTO public.commits VALUES ('yvpnrwf4j49sge2c', 1, 6, 1798184364609, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"ec541abe-60ab-4133-9128-0bc0a94a5e77","by":"person","prompt":"1","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184364609}', '[{"type":"CardPlayed","card":"mega-portion","seat":1},{"type":"WindowOpened","seats":[0]}]', '{"id":"2","deadline":1798184424609}', 1798184424859);
INSERT INTO public.commits VALUES ('yvpnrwf4j49sge2c', 2, 8, 1798184364639, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":0,"id":"5dea8364-3818-45c4-aab5-7afe2ae7747c","by":"person","prompt":"2","command":{"type":"pass"},"arrivedAt":1798184364639}', '[{"type":"SeatPassed","seat":0},{"type":"BucketFilled","seat":1,"card":"mega-portion"},{"type":"CardDrawn","seat":1,"card":"chilli","move":2},{"type":"TurnEnded","seat":1},{"type":"TurnStarted","seat":0}]', '{"id":"3","deadline":1798270764639}', 1798270764639);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 54, 176, 1798184364268, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:37","by":"bot","prompt":"37","command":{"type":"redraw","cards":["cerveja","friend","refrigerante"]},"arrivedAt":1798184364268}', '[{"type":"ChoiceMade","seat":2,"choice":{"type":"redraw","cards":["cerveja","friend","refrigerante"]}},{"type":"CardsDiscarded","seat":2,"cards":["cerveja","friend","refrigerante"]},{"type":"CardsDrawn","seat":2,"count":4,"cards":["farofa","picanha","pimenta","water"]},{"type":"InviterDrawn","seat":1},{"type":"MealStarted","inviter":1,"guest":2}]', '{"id":"38","deadline":1798270764268}', 1798270764268);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 55, 181, 1798184364296, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":1,"id":"8a194aa2-68db-40ed-bbe2-d1343c1b3f75","by":"person","prompt":"38","command":{"type":"serve","cards":["brigadeiro","cerveja"]},"arrivedAt":1798184364296}', '[{"type":"MealServed","seat":1,"cards":["brigadeiro","cerveja"]},{"type":"AnswerAsked","seat":2}]', '{"id":"39","deadline":1798270764296}', 1798184364296);
INSERT INTO public.commits VALUES ('s6hffgk6nybcg6vk', 56, 183, 1798184364326, 'ddn2sqb5gq35u8g6', '{"kind":"command","seat":2,"id":"bot:39","by":"bot","prompt":"39","command":{"type":"answer","add":["farofa","pimenta"],"salad":false,"water":false},"arrivedAt":1798184364313}', '[{"type":"InvitationAnswered","seat":2,"add":["farofa","pimenta"]},{"type":"BillPresented","seats":[1,2]}]', '{"id":"40","deadline":1798270764326}', 1798184364326);


--
-- Data for Name: disputes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.disputes VALUES ('yvh5ytmjybdatxs3', 'kkfqz2hb769wwhjh', 120, 846, 3, 'emvjy9cvn737rn3c', 'What about the last turn?', 1798184339271, 'no-attempt', -1798184339271, NULL, NULL, NULL);
INSERT INTO public.disputes VALUES ('x6udkz42b3epp2c8', 'kkfqz2hb769wwhjh', 1, 1, 1, 'ugz58ehsyeutyk9j', 'I was first', 1798184339230, 'no-attempt', -1798184339230, NULL, NULL, '3tfqk8d4g85nw2dh');


--
-- Data for Name: handovers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.handovers VALUES ('yvpnrwf4j49sge2c', 2, 1798184365574);


--
-- Data for Name: heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: match_seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.match_seats VALUES ('kkfqz2hb769wwhjh', 0, 's8tymccq4sbr63cd', NULL, 'popcorn', true, 1798184320039, 3, false, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.match_seats VALUES ('kkfqz2hb769wwhjh', 1, 'ugz58ehsyeutyk9j', NULL, 'popcorn', true, 1798184320039, 3, false, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.match_seats VALUES ('kkfqz2hb769wwhjh', 2, 'pjp4k9ym5twqshmf', NULL, 'popcorn', true, 1798184320039, 1, true, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.match_seats VALUES ('kkfqz2hb769wwhjh', 3, 'emvjy9cvn737rn3c', NULL, 'popcorn', true, 1798184320039, 1, true, NULL, NULL, 1, NULL, NULL);
INSERT INTO public.match_seats VALUES ('9rs4592dx648jqef', 0, 'ugz58ehsyeutyk9j', NULL, 'popcorn', true, 1798184339745, 2, false, NULL, NULL, 2, 1500, 1447);
INSERT INTO public.match_seats VALUES ('9rs4592dx648jqef', 1, 's8tymccq4sbr63cd', NULL, 'popcorn', true, 1798184339745, 2, false, NULL, NULL, 2, 1500, 1447);
INSERT INTO public.match_seats VALUES ('9rs4592dx648jqef', 2, 'pjp4k9ym5twqshmf', NULL, 'popcorn', true, 1798184339745, 1, true, NULL, NULL, 2, 1500, 1658);
INSERT INTO public.match_seats VALUES ('9rs4592dx648jqef', 3, 'emvjy9cvn737rn3c', NULL, 'popcorn', true, 1798184339745, 2, false, NULL, NULL, 2, 1500, 1447);
INSERT INTO public.match_seats VALUES ('23guysuu58568say', 0, 'ugz58ehsyeutyk9j', NULL, 'popcorn', true, 1798184348950, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('23guysuu58568say', 1, '3sqbvkruxp9y4cn4', NULL, 'popcorn', true, 1798184348950, 1, true, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('23guysuu58568say', 2, NULL, 'normal', 'popcorn', true, 1798184348950, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('mvaz9vfnu32ufzqn', 0, 'ugz58ehsyeutyk9j', NULL, 'popcorn', false, 1798184353829, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('mvaz9vfnu32ufzqn', 1, '3sqbvkruxp9y4cn4', NULL, 'popcorn', false, 1798184353829, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('mvaz9vfnu32ufzqn', 2, NULL, 'normal', 'popcorn', false, 1798184353829, 1, true, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('kfkdgmkz5a7waw34', 0, 'ugz58ehsyeutyk9j', NULL, 'happy-hour', true, 1798184358276, 3, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('kfkdgmkz5a7waw34', 1, '3sqbvkruxp9y4cn4', NULL, 'happy-hour', true, 1798184358276, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('kfkdgmkz5a7waw34', 2, NULL, 'normal', 'happy-hour', true, 1798184358276, 1, true, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('s6hffgk6nybcg6vk', 0, 'ugz58ehsyeutyk9j', NULL, 'happy-hour', false, 1798184361289, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('s6hffgk6nybcg6vk', 1, '3sqbvkruxp9y4cn4', NULL, 'happy-hour', false, 1798184361289, 2, false, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('s6hffgk6nybcg6vk', 2, NULL, 'normal', 'happy-hour', false, 1798184361289, 1, true, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('yvpnrwf4j49sge2c', 0, 'ugz58ehsyeutyk9j', NULL, 'popcorn', false, 1798184364544, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES ('yvpnrwf4j49sge2c', 1, '3sqbvkruxp9y4cn4', NULL, 'popcorn', false, 1798184364544, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: matches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.matches VALUES ('kkfqz2hb769wwhjh', 'r73qm3zez9es5s9n', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '12658cc1af1ad94d4c656d5b82cbb772a404668c10d1d1345de8f72f8fc5147c', 'b9d4605d1a43497365b830d83b658de1b745cafaa79bd7f39f54bd327ed9f813', '["nonce-0","nonce-1","nonce-2","nonce-3"]', '{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25}', true, 'public', 1798184320039, 1798184339001, 'void', 1, NULL, '{"id":"kkfqz2hb769wwhjh","game":"popcorn","tableId":"r73qm3zez9es5s9n","ranked":true,"endedAt":1798184339001,"outcome":{"kind":"result","winners":[2,3],"places":[3,3,1,1]},"hadWinner":true,"seats":[{"userId":"s8tymccq4sbr63cd","departure":null,"departedAt":null,"statistics":{"vetoes":11,"counters":2,"fusions":0,"stopped":3}},{"userId":"ugz58ehsyeutyk9j","departure":null,"departedAt":null,"statistics":{"vetoes":8,"counters":0,"fusions":0,"stopped":8}},{"userId":"pjp4k9ym5twqshmf","departure":null,"departedAt":null,"statistics":{"vetoes":5,"counters":1,"fusions":1,"stopped":6}},{"userId":"emvjy9cvn737rn3c","departure":null,"departedAt":null,"statistics":{"vetoes":5,"counters":3,"fusions":2,"stopped":4}}]}', true);
INSERT INTO public.matches VALUES ('9rs4592dx648jqef', 'xynpa45b5fcwspme', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '75ef6cc2c67a51c7db0944b99f4c56987d3755ad5c1e356664aeaf7cf4ea7511', '17baef9b77818d154a55d72b333285d6ad35eb340d9e983f3e8229bf86c043b0', '["nonce-0","nonce-1","nonce-2","nonce-3"]', '{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25}', true, 'public', 1798184339745, 1798184348618, 'yes', 2, NULL, '{"id":"9rs4592dx648jqef","game":"popcorn","tableId":"xynpa45b5fcwspme","ranked":true,"endedAt":1798184348618,"outcome":{"kind":"result","winners":[2],"places":[2,2,1,2]},"hadWinner":true,"seats":[{"userId":"ugz58ehsyeutyk9j","departure":null,"departedAt":null,"statistics":{"vetoes":4,"counters":1,"fusions":0,"stopped":4}},{"userId":"s8tymccq4sbr63cd","departure":null,"departedAt":null,"statistics":{"vetoes":2,"counters":0,"fusions":1,"stopped":2}},{"userId":"pjp4k9ym5twqshmf","departure":null,"departedAt":null,"statistics":{"vetoes":4,"counters":1,"fusions":1,"stopped":1}},{"userId":"emvjy9cvn737rn3c","departure":null,"departedAt":null,"statistics":{"vetoes":3,"counters":3,"fusions":1,"stopped":1}}]}', false);
INSERT INTO public.matches VALUES ('23guysuu58568say', '66czmw9p3gs3546m', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '6494cc6916e30f3e03cb944decd9886c5debec08ea04842fb23ee641107dac73', 'aa2d582daa9aafa51e47809b00ac7cceba16ef4fd94e69207a54e85d5954951f', '[null,"nonce-0",null]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'public', 1798184348950, 1798184353279, 'friendly', NULL, NULL, NULL, false);
INSERT INTO public.matches VALUES ('mvaz9vfnu32ufzqn', 'u68gfegzkgfnth3a', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '66c04da222fe28a9f7101a076978ab0642ec5a7bb2bddcb6837321884bbeb227', '15a5a51b7fc6b01e9cde19dd5a1bcb137e72a10449c7255f258e2d0a9a59e618', '[null,"nonce-0",null]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'private', 1798184353829, 1798184358057, 'friendly', NULL, NULL, NULL, false);
INSERT INTO public.matches VALUES ('kfkdgmkz5a7waw34', '4um34xfhmx3zw3wv', 'happy-hour', 1, '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', '233185afccb2a8bf1fea308deb1eafd63d93ee69c45e747a62e70f8934ca65c1', '54f07f04529e61a666e05c7cda6520b5375caeecc5638aef76c609989f094977', '[null,"nonce-0",null]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'public', 1798184358276, 1798184360847, 'friendly', NULL, NULL, NULL, false);
INSERT INTO public.matches VALUES ('s6hffgk6nybcg6vk', 'a4nkj3767tba6uq5', 'happy-hour', 1, '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', '0c0e2f2fcbec1b2d2462c70691b17196dba4f67a21587b06327d30a06c28ce60', 'b5dc2c12220d6a995cf9ac17ce6391f75afa34190cb15166435b9d35ab20748b', '[null,"nonce-0",null]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'private', 1798184361289, 1798184364381, 'friendly', NULL, NULL, NULL, false);
INSERT INTO public.matches VALUES ('yvpnrwf4j49sge2c', 'dj7k57svvp984sq4', 'popcorn', 1, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '14a1757669fa28684fca5bb6408e4c9c3a78f3aba1cc337b938325f0479f4a18', '23c761949659a9ab7910a62da5d543ea6b3d0c4f67b9f6fad3eab6cc259e48cd', '[null,"nonce-0"]', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'unlisted', 1798184364544, NULL, NULL, NULL, NULL, NULL, false);


--
-- Data for Name: measures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.measures VALUES ('wjt9gu4gw2vv9duv', 'ban', 'kqtf7mbqzvzxdyp7', 1798184319695, 'For a day', 't3kq6qtwbqb9wga7', NULL, NULL, 1798270719694, NULL, NULL, NULL);
INSERT INTO public.measures VALUES ('3tfqk8d4g85nw2dh', 'upheld', 'kqtf7mbqzvzxdyp7', 1798184339383, 'So you were', NULL, 'kkfqz2hb769wwhjh', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.measures VALUES ('epdj6ddudm5pc3mw', 'void', 'kqtf7mbqzvzxdyp7', 1798184339387, 'So you were', NULL, 'kkfqz2hb769wwhjh', NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (1, '66czmw9p3gs3546m', 'ugz58ehsyeutyk9j', 1798184349059, 'Powodzenia, até já 🍿', NULL, NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (2, '66czmw9p3gs3546m', '3sqbvkruxp9y4cn4', 1798184349098, NULL, 'wow', NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (3, '66czmw9p3gs3546m', 'emvjy9cvn737rn3c', 1798184349184, 'What a hand', NULL, '23guysuu58568say', NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (4, 'u68gfegzkgfnth3a', 'ugz58ehsyeutyk9j', 1798184353955, 'Powodzenia, até já 🍿', NULL, NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (5, 'u68gfegzkgfnth3a', '3sqbvkruxp9y4cn4', 1798184353974, NULL, 'wow', NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (6, 'u68gfegzkgfnth3a', 'emvjy9cvn737rn3c', 1798184354023, 'What a hand', NULL, 'mvaz9vfnu32ufzqn', NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (7, '4um34xfhmx3zw3wv', 'ugz58ehsyeutyk9j', 1798184358388, 'Powodzenia, até já 🍿', NULL, NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (8, '4um34xfhmx3zw3wv', '3sqbvkruxp9y4cn4', 1798184358424, NULL, 'wow', NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (9, '4um34xfhmx3zw3wv', 'emvjy9cvn737rn3c', 1798184358473, 'What a hand', NULL, 'kfkdgmkz5a7waw34', NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (10, 'a4nkj3767tba6uq5', 'ugz58ehsyeutyk9j', 1798184361388, 'Powodzenia, até já 🍿', NULL, NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (11, 'a4nkj3767tba6uq5', '3sqbvkruxp9y4cn4', 1798184361404, NULL, 'wow', NULL, NULL);
INSERT INTO public.messages OVERRIDING SYSTEM VALUE VALUES (12, 'a4nkj3767tba6uq5', 'emvjy9cvn737rn3c', 1798184361490, 'What a hand', NULL, 's6hffgk6nybcg6vk', NULL);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migrations VALUES (1, 1798156800000, 'FirstSchema1798156800000');
INSERT INTO public.migrations VALUES (2, 1798178400000, 'RecordsAndAudience1798178400000');
INSERT INTO public.migrations VALUES (3, 1798182000000, 'Moderation1798182000000');
INSERT INTO public.migrations VALUES (4, 1798182600000, 'ManyNodes1798182600000');


--
-- Data for Name: moderation_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (1, 1798184319624, 'ky6cprmcfuu75ev7', 'set-role', '{"user":"kqtf7mbqzvzxdyp7","role":"moderator"}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (2, 1798184319696, 'kqtf7mbqzvzxdyp7', 'ban', '{"measure":"wjt9gu4gw2vv9duv","user":"t3kq6qtwbqb9wga7"}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (3, 1798184339385, 'kqtf7mbqzvzxdyp7', 'upheld', '{"measure":"3tfqk8d4g85nw2dh","match":"kkfqz2hb769wwhjh"}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (4, 1798184339388, 'kqtf7mbqzvzxdyp7', 'void', '{"measure":"epdj6ddudm5pc3mw","match":"kkfqz2hb769wwhjh"}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (5, 1798184364710, 'kqtf7mbqzvzxdyp7', 'list-disputes', '{}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (6, 1798184364731, 'kqtf7mbqzvzxdyp7', 'list-disputes', '{}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (7, 1798184364748, 'kqtf7mbqzvzxdyp7', 'list-reports', '{}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (8, 1798184364761, 'ky6cprmcfuu75ev7', 'list-staff', '{}');
INSERT INTO public.moderation_log OVERRIDING SYSTEM VALUE VALUES (9, 1798184364780, 'ky6cprmcfuu75ev7', 'list-measures', '{}');


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.nodes VALUES ('ddn2sqb5gq35u8g6', 1798184311972);


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: queue_entries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ratings VALUES ('ugz58ehsyeutyk9j', 'popcorn', 22.364610506859503, 7.501567773555074, 1447, true, 1, 0, 1798184348618, '{"vetoes":4,"counters":1,"fusions":0,"stopped":4}');
INSERT INTO public.ratings VALUES ('s8tymccq4sbr63cd', 'popcorn', 22.364610506859503, 7.501567773555074, 1447, true, 1, 0, 1798184348618, '{"vetoes":2,"counters":0,"fusions":1,"stopped":2}');
INSERT INTO public.ratings VALUES ('pjp4k9ym5twqshmf', 'popcorn', 32.906168479421495, 7.501567773555074, 1658, true, 1, 1, 1798184348618, '{"vetoes":4,"counters":1,"fusions":1,"stopped":1}');
INSERT INTO public.ratings VALUES ('emvjy9cvn737rn3c', 'popcorn', 22.364610506859503, 7.501567773555074, 1447, true, 1, 0, 1798184348618, '{"vetoes":3,"counters":3,"fusions":1,"stopped":1}');


--
-- Data for Name: records; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.records VALUES ('23guysuu58568say', '{"format":1,"match":"23guysuu58568say","game":"popcorn","rulesVersion":1,"ranked":false,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"seats":[{"bot":null},{"bot":null},{"bot":"normal"}],"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","cards":[{"id":"salted","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Salted","pl":"Słony","pt":"Salgada"},"fromRulebook":["name","kind"]},{"id":"caramel","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Caramel","pl":"Karmelowy","pt":"Caramelo"},"fromRulebook":["name","kind"]},{"id":"butter","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Butter","pl":"Maślany","pt":"Manteiga"},"fromRulebook":[]},{"id":"cheese","kind":"flavour","count":5,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Cheese","pl":"Serowy","pt":"Queijo"},"fromRulebook":[]},{"id":"chilli","kind":"flavour","count":4,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Chilli","pl":"Chili","pt":"Pimenta"},"fromRulebook":[]},{"id":"chocolate","kind":"flavour","count":4,"points":1,"effect":null,"recipe":[],"answers":null,"names":{"en":"Chocolate","pl":"Czekoladowy","pt":"Chocolate"},"fromRulebook":[]},{"id":"truffle","kind":"flavour","count":3,"points":2,"effect":null,"recipe":[],"answers":null,"names":{"en":"Truffle","pl":"Truflowy","pt":"Trufa"},"fromRulebook":["name","kind"]},{"id":"mega-portion","kind":"vip","count":3,"points":2,"effect":"fill","recipe":[],"answers":null,"names":{"en":"Mega Portion","pl":"Mega Porcja","pt":"Mega Porção"},"fromRulebook":["name"]},{"id":"golden-kernel","kind":"vip","count":1,"points":1,"effect":"rare-flavour","recipe":[],"answers":null,"names":{"en":"Golden Kernel","pl":"Złote Ziarno","pt":"Grão de Ouro"},"fromRulebook":[]},{"id":"backstage-pass","kind":"vip","count":1,"points":0,"effect":"salvage","recipe":[],"answers":null,"names":{"en":"Backstage Pass","pl":"Wejściówka za Kulisy","pt":"Passe dos Bastidores"},"fromRulebook":[]},{"id":"burnt-popcorn","kind":"attack","count":5,"points":0,"effect":"burn","recipe":[],"answers":null,"names":{"en":"Burnt Popcorn","pl":"Przypalony Popcorn","pt":"Pipoca Queimada"},"fromRulebook":["name","kind","effect"]},{"id":"seat-kick","kind":"attack","count":4,"points":0,"effect":"spill","recipe":[],"answers":null,"names":{"en":"Seat Kick","pl":"Kopnięcie w Fotel","pt":"Chute na Poltrona"},"fromRulebook":["name","kind"]},{"id":"sticky-fingers","kind":"attack","count":3,"points":0,"effect":"steal","recipe":[],"answers":null,"names":{"en":"Sticky Fingers","pl":"Lepkie Palce","pt":"Mão Leve"},"fromRulebook":[]},{"id":"butter-extinguisher","kind":"defence","count":3,"points":0,"effect":"extinguish","recipe":[],"answers":null,"names":{"en":"Butter Extinguisher","pl":"Maślana Gaśnica","pt":"Extintor de Manteiga"},"fromRulebook":["name","kind","effect"]},{"id":"butter-smear","kind":"defence","count":3,"points":0,"effect":"deflect","recipe":[],"answers":null,"names":{"en":"Butter Smear","pl":"Przesmarowanie Masłem","pt":"Untada de Manteiga"},"fromRulebook":["name","kind","effect"]},{"id":"drizzle","kind":"action","count":2,"points":1,"effect":"top","recipe":[],"answers":null,"names":{"en":"Drizzle","pl":"Polewa","pt":"Calda"},"fromRulebook":["name","kind"]},{"id":"sprinkles","kind":"action","count":2,"points":1,"effect":"top","recipe":[],"answers":null,"names":{"en":"Sprinkles","pl":"Posypka","pt":"Granulado"},"fromRulebook":["name","kind"]},{"id":"dig-the-popper","kind":"action","count":3,"points":0,"effect":"dig","recipe":[],"answers":null,"names":{"en":"Dig Through the Popper","pl":"Przekop Maszynę Prażącą","pt":"Revirar a Pipoqueira"},"fromRulebook":["name","kind"]},{"id":"ushers-broom","kind":"action","count":3,"points":0,"effect":"sweep","recipe":[],"answers":null,"names":{"en":"Usher''s Broom","pl":"Miotła Biletera","pt":"Vassoura do Lanterninha"},"fromRulebook":[]},{"id":"hands-off","kind":"veto","count":5,"points":0,"effect":null,"recipe":[],"answers":null,"names":{"en":"Hands Off!","pl":"ŁAPY PRECZ!","pt":"Tira a Mão!"},"fromRulebook":["name","kind","effect"]},{"id":"oh-come-on","kind":"counter","count":3,"points":0,"effect":null,"recipe":[],"answers":"hands-off","names":{"en":"Oh, Come On!","pl":"NO WEEEŹ!","pt":"Ah, Qual É!"},"fromRulebook":["name","kind","effect"]},{"id":"not-in-this-cinema","kind":"veto","count":5,"points":0,"effect":null,"recipe":[],"answers":null,"names":{"en":"Not in This Cinema!","pl":"NIE W TYM KINIE!","pt":"Neste Cinema Não!"},"fromRulebook":["name","kind","effect"]},{"id":"yes-in-this-one","kind":"counter","count":3,"points":0,"effect":null,"recipe":[],"answers":"not-in-this-cinema","names":{"en":"Yes, in This One!","pl":"A WŁAŚNIE, ŻE W TYM!","pt":"Neste Cinema Sim!"},"fromRulebook":["name","kind","effect"]},{"id":"salted-caramel","kind":"fusion","count":2,"points":3,"effect":"steal","recipe":["salted","caramel"],"answers":null,"names":{"en":"Salted Caramel","pl":"Solony Karmel","pt":"Caramelo Salgado"},"fromRulebook":["name","kind","recipe"]},{"id":"fudge","kind":"fusion","count":2,"points":3,"effect":"stall","recipe":["caramel","chocolate"],"answers":null,"names":{"en":"Fudge","pl":"Krówka","pt":"Doce de Leite"},"fromRulebook":[]},{"id":"aztec-fire","kind":"fusion","count":2,"points":3,"effect":"scatter","recipe":["chocolate","chilli"],"answers":null,"names":{"en":"Aztec Fire","pl":"Ogień Azteków","pt":"Fogo Asteca"},"fromRulebook":[]},{"id":"nacho","kind":"fusion","count":2,"points":3,"effect":"spill","recipe":["chilli","cheese"],"answers":null,"names":{"en":"Nacho","pl":"Nacho","pt":"Nacho"},"fromRulebook":[]},{"id":"truffle-cheese","kind":"fusion","count":2,"points":4,"effect":"peek","recipe":["cheese","truffle"],"answers":null,"names":{"en":"Truffle Cheese","pl":"Ser Truflowy","pt":"Queijo Trufado"},"fromRulebook":[]},{"id":"truffle-butter","kind":"fusion","count":2,"points":4,"effect":"swap","recipe":["truffle","butter"],"answers":null,"names":{"en":"Truffle Butter","pl":"Masło Truflowe","pt":"Manteiga Trufada"},"fromRulebook":[]},{"id":"cinema-classic","kind":"fusion","count":2,"points":3,"effect":"bounce","recipe":["butter","salted"],"answers":null,"names":{"en":"Cinema Classic","pl":"Kinowy Klasyk","pt":"Clássica do Cinema"},"fromRulebook":[]}],"commitment":"aa2d582daa9aafa51e47809b00ac7cceba16ef4fd94e69207a54e85d5954951f","seed":"6494cc6916e30f3e03cb944decd9886c5debec08ea04842fb23ee641107dac73","nonces":[null,"nonce-0",null],"commits":[{"seq":1,"node":"ddn2sqb5gq35u8g6","kind":"start"},{"seq":7,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:1","by":"bot","prompt":"1","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184349021},{"seq":9,"node":"ddn2sqb5gq35u8g6","kind":"match"},{"seq":10,"node":"ddn2sqb5gq35u8g6","kind":"match"},{"seq":11,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"4999dc13-689f-463f-93d6-258772c7116c","by":"person","prompt":"2","command":{"type":"pass"},"arrivedAt":1798184349312},{"seq":12,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"1279d5f0-a99a-4443-851e-410b5fa66601","by":"person","prompt":"2","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184349348},{"seq":14,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:3","by":"bot","prompt":"3","command":{"type":"pass"},"arrivedAt":1798184349358},{"seq":15,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"2426ecbe-3965-45ce-a1dc-9816a0728eba","by":"person","prompt":"3","command":{"type":"pass"},"arrivedAt":1798184349433},{"seq":20,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"56f0ff4b-b890-48ee-8693-c1dd083e7988","by":"person","prompt":"4","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184349516},{"seq":22,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:5","by":"bot","prompt":"5","command":{"type":"pass"},"arrivedAt":1798184349525},{"seq":23,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"a105c213-c850-4267-a0b2-f6aed6921f78","by":"person","prompt":"5","command":{"type":"pass"},"arrivedAt":1798184349566},{"seq":28,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"c7df063c-5d5a-447c-8984-f9e77b883f02","by":"person","prompt":"6","command":{"type":"keep","card":"ushers-broom"},"arrivedAt":1798184349634},{"seq":33,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"e3b96715-5154-4cfa-bb7d-e91c6b3a63e4","by":"person","prompt":"7","command":{"type":"play","card":"cheese"},"arrivedAt":1798184349665},{"seq":35,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:8","by":"bot","prompt":"8","command":{"type":"pass"},"arrivedAt":1798184349672},{"seq":36,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"b75fe202-865d-4ca4-b011-31ce32fced4f","by":"person","prompt":"8","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184349744},{"seq":38,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:9","by":"bot","prompt":"9","command":{"type":"pass"},"arrivedAt":1798184349752},{"seq":39,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"657a4bed-712e-4534-99c5-9fbda8accbc1","by":"person","prompt":"9","command":{"type":"pass"},"arrivedAt":1798184349771},{"seq":44,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:10","by":"bot","prompt":"10","command":{"type":"play","card":"butter"},"arrivedAt":1798184349781},{"seq":46,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"8235eb24-a915-43d6-ad17-f75e81f3401f","by":"person","prompt":"11","command":{"type":"pass"},"arrivedAt":1798184349850},{"seq":47,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"495d71bf-21fd-431f-8b7d-f62f38c02698","by":"person","prompt":"11","command":{"type":"pass"},"arrivedAt":1798184349883},{"seq":52,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"06f007a8-21bb-4a86-aa67-6e9438bea990","by":"person","prompt":"12","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184349944},{"seq":54,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:13","by":"bot","prompt":"13","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184349955},{"seq":56,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"b33417c9-de6f-49a0-8e83-389acc28d2ed","by":"person","prompt":"14","command":{"type":"pass"},"arrivedAt":1798184349970},{"seq":57,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"1d5394d4-11dc-46b9-a637-3d6446b99ef5","by":"person","prompt":"14","command":{"type":"counter","card":"oh-come-on"},"arrivedAt":1798184350027},{"seq":59,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:15","by":"bot","prompt":"15","command":{"type":"pass"},"arrivedAt":1798184350033},{"seq":60,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"4b344761-cf38-481c-8b79-c45aebee00a5","by":"person","prompt":"15","command":{"type":"pass"},"arrivedAt":1798184350052},{"seq":65,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"81c69323-3d2a-4360-a0da-1da538d66b09","by":"person","prompt":"16","command":{"type":"play","card":"caramel"},"arrivedAt":1798184350134},{"seq":67,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:17","by":"bot","prompt":"17","command":{"type":"pass"},"arrivedAt":1798184350146},{"seq":68,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"205ccd7c-40ee-4056-8261-4f0ce0f6d7e5","by":"person","prompt":"17","command":{"type":"pass"},"arrivedAt":1798184350208},{"seq":73,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:18","by":"bot","prompt":"18","command":{"type":"play","card":"drizzle","slot":0},"arrivedAt":1798184350213},{"seq":75,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"3fe1213d-7298-4763-b702-769aa4d1b8a6","by":"person","prompt":"19","command":{"type":"pass"},"arrivedAt":1798184350232},{"seq":76,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"a2b392df-cc3b-4e84-9f64-0c54b711c0b2","by":"person","prompt":"19","command":{"type":"pass"},"arrivedAt":1798184350313},{"seq":81,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"664264d6-6f1e-48ee-a5c4-130a86ba8442","by":"person","prompt":"20","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184350381},{"seq":83,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:21","by":"bot","prompt":"21","command":{"type":"pass"},"arrivedAt":1798184350385},{"seq":84,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"cc539237-5d33-4609-87fc-600b6fa9b5f2","by":"person","prompt":"21","command":{"type":"pass"},"arrivedAt":1798184350414},{"seq":89,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"a216ac7f-9dda-4c9b-bf53-0a7b2838e0ef","by":"person","prompt":"22","command":{"type":"play","card":"caramel"},"arrivedAt":1798184350501},{"seq":91,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:23","by":"bot","prompt":"23","command":{"type":"pass"},"arrivedAt":1798184350506},{"seq":92,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"3d1a61ca-09ac-4cc9-bf1a-d48d21b32328","by":"person","prompt":"23","command":{"type":"pass"},"arrivedAt":1798184350573},{"seq":97,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:24","by":"bot","prompt":"24","command":{"type":"play","card":"salted"},"arrivedAt":1798184350588},{"seq":99,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"9a2eb93e-4f04-471f-98f6-57ce146c0e4f","by":"person","prompt":"25","command":{"type":"pass"},"arrivedAt":1798184350647},{"seq":100,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"77a8a18e-39bf-4f74-9d18-c1b3ac58e5ea","by":"person","prompt":"25","command":{"type":"pass"},"arrivedAt":1798184350681},{"seq":105,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"2eef3478-9f19-4fdc-9d84-45de242793fb","by":"person","prompt":"26","command":{"type":"play","card":"chilli"},"arrivedAt":1798184350747},{"seq":107,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:27","by":"bot","prompt":"27","command":{"type":"pass"},"arrivedAt":1798184350757},{"seq":108,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"296b4661-0e91-4be7-b1f5-8ee5583d7ca2","by":"person","prompt":"27","command":{"type":"pass"},"arrivedAt":1798184350784},{"seq":113,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"43a21d39-b83b-445b-b15a-651032e0c181","by":"person","prompt":"28","command":{"type":"play","card":"salted"},"arrivedAt":1798184350866},{"seq":115,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:29","by":"bot","prompt":"29","command":{"type":"pass"},"arrivedAt":1798184350874},{"seq":116,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"35b7840c-4d59-446b-9bdf-0d1d746958b0","by":"person","prompt":"29","command":{"type":"veto","card":"hands-off"},"arrivedAt":1798184350919},{"seq":118,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:30","by":"bot","prompt":"30","command":{"type":"pass"},"arrivedAt":1798184350928},{"seq":119,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"4c9385ad-6518-4494-9049-002020a2721c","by":"person","prompt":"30","command":{"type":"pass"},"arrivedAt":1798184350949},{"seq":124,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:31","by":"bot","prompt":"31","command":{"type":"fuse","fusion":"cinema-classic","slots":[0,1],"target":0},"arrivedAt":1798184350972},{"seq":126,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"5d103051-5cde-471f-a5a5-18933f618cac","by":"person","prompt":"32","command":{"type":"pass"},"arrivedAt":1798184351034},{"seq":127,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"24dfd920-0bcc-4fe3-9862-173df45de905","by":"person","prompt":"32","command":{"type":"pass"},"arrivedAt":1798184351057},{"seq":133,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"5f7bf15b-9351-431a-807a-2948ccb7405c","by":"person","prompt":"33","command":{"type":"draw"},"arrivedAt":1798184351114},{"seq":137,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"ead2c1f0-3be4-4140-9cf7-049044eb5fef","by":"person","prompt":"34","command":{"type":"play","card":"chocolate"},"arrivedAt":1798184351139},{"seq":139,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:35","by":"bot","prompt":"35","command":{"type":"pass"},"arrivedAt":1798184351151},{"seq":140,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"a8b17b55-2a24-449e-b37c-46402f64eea3","by":"person","prompt":"35","command":{"type":"pass"},"arrivedAt":1798184351199},{"seq":145,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:36","by":"bot","prompt":"36","command":{"type":"play","card":"dig-the-popper"},"arrivedAt":1798184351203},{"seq":147,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"5af66ff7-fc8d-41fa-8ad3-23f8952d8d4b","by":"person","prompt":"37","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184351214},{"seq":149,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:38","by":"bot","prompt":"38","command":{"type":"pass"},"arrivedAt":1798184351228},{"seq":150,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"b7f6a2de-c8b7-4899-85a9-d41e50c07d04","by":"person","prompt":"38","command":{"type":"pass"},"arrivedAt":1798184351297},{"seq":155,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"44058453-ff87-4d00-86dc-f49f6403f1a2","by":"person","prompt":"39","command":{"type":"play","card":"cheese"},"arrivedAt":1798184351367},{"seq":157,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:40","by":"bot","prompt":"40","command":{"type":"pass"},"arrivedAt":1798184351376},{"seq":158,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"16cd6ab7-446c-4bc6-82a4-a86d48445163","by":"person","prompt":"40","command":{"type":"pass"},"arrivedAt":1798184351402},{"seq":163,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"00059715-8b3e-47cf-9afc-181f6fb1ea40","by":"person","prompt":"41","command":{"type":"fuse","fusion":"fudge","slots":[1,2],"target":0},"arrivedAt":1798184351480},{"seq":165,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:42","by":"bot","prompt":"42","command":{"type":"pass"},"arrivedAt":1798184351483},{"seq":166,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"8c76b504-da98-4a76-9fd0-a917e1c5d400","by":"person","prompt":"42","command":{"type":"pass"},"arrivedAt":1798184351538},{"seq":172,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:43","by":"bot","prompt":"43","command":{"type":"draw"},"arrivedAt":1798184351552},{"seq":176,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"4594a98a-50d8-43f8-a62b-064403e24122","by":"person","prompt":"44","command":{"type":"draw"},"arrivedAt":1798184351673},{"seq":179,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"a6dc9fa1-d241-4e24-8def-579e19a5354f","by":"person","prompt":"45","command":{"type":"discard","card":"hands-off"},"arrivedAt":1798184351809},{"seq":182,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"5b813ed1-3fa2-4a5b-a5db-31c9c42c5290","by":"person","prompt":"46","command":{"type":"play","card":"truffle"},"arrivedAt":1798184351839},{"seq":184,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:47","by":"bot","prompt":"47","command":{"type":"pass"},"arrivedAt":1798184351845},{"seq":185,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"c3304a7e-405a-44c3-9a5c-503c8ba10619","by":"person","prompt":"47","command":{"type":"pass"},"arrivedAt":1798184351903},{"seq":190,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:48","by":"bot","prompt":"48","command":{"type":"play","card":"salted"},"arrivedAt":1798184351916},{"seq":192,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"912c11ac-ed32-45c1-b4d2-7f5c0c3923c5","by":"person","prompt":"49","command":{"type":"pass"},"arrivedAt":1798184352013},{"seq":193,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"b776148a-eefb-4557-bc77-2c5fdf98ac61","by":"person","prompt":"49","command":{"type":"veto","card":"not-in-this-cinema"},"arrivedAt":1798184352046},{"seq":195,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:50","by":"bot","prompt":"50","command":{"type":"pass"},"arrivedAt":1798184352057},{"seq":196,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"68bf323b-e7d7-4bf8-a586-91d7a3ac4ea9","by":"person","prompt":"50","command":{"type":"pass"},"arrivedAt":1798184352131},{"seq":201,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"7bfdff08-fe80-4726-92d4-fb4c4ed71b4a","by":"person","prompt":"51","command":{"type":"play","card":"ushers-broom","slot":2},"arrivedAt":1798184352226},{"seq":203,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:52","by":"bot","prompt":"52","command":{"type":"pass"},"arrivedAt":1798184352244},{"seq":204,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"13a348c2-8f2d-4ce8-8ee5-ba2ae3161ac8","by":"person","prompt":"52","command":{"type":"pass"},"arrivedAt":1798184352283},{"seq":210,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"3dfe1536-3dd1-4742-b0d7-9f3aed24b21a","by":"person","prompt":"53","command":{"type":"play","card":"caramel"},"arrivedAt":1798184352383},{"seq":212,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:54","by":"bot","prompt":"54","command":{"type":"pass"},"arrivedAt":1798184352390},{"seq":213,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"efc525d7-5ccf-4aee-a585-03f9dcd02ff6","by":"person","prompt":"54","command":{"type":"pass"},"arrivedAt":1798184352447},{"seq":218,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:55","by":"bot","prompt":"55","command":{"type":"play","card":"sticky-fingers","target":0},"arrivedAt":1798184352463},{"seq":220,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"b7770359-6af9-407d-a62e-44e7337679e5","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798184352483},{"seq":221,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"38ccbfeb-19df-41f5-984e-0f6f5af277b8","by":"person","prompt":"56","command":{"type":"pass"},"arrivedAt":1798184352531},{"seq":226,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:57","by":"bot","prompt":"57","command":{"type":"discard","card":"ushers-broom"},"arrivedAt":1798184352538},{"seq":229,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"b79f9651-c927-4ae1-b717-9d86d530eb3f","by":"person","prompt":"58","command":{"type":"play","card":"seat-kick","target":1},"arrivedAt":1798184352613},{"seq":231,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:59","by":"bot","prompt":"59","command":{"type":"pass"},"arrivedAt":1798184352624},{"seq":232,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"5ce7d008-08d8-4a72-8c30-35a9547beb41","by":"person","prompt":"59","command":{"type":"pass"},"arrivedAt":1798184352652},{"seq":238,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"cc8f5a79-c0d7-4793-8d24-67283264c680","by":"person","prompt":"60","command":{"type":"play","card":"salted"},"arrivedAt":1798184352759},{"seq":240,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:61","by":"bot","prompt":"61","command":{"type":"pass"},"arrivedAt":1798184352772},{"seq":241,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"dab5f87c-e800-436a-92fa-8b058a9ea387","by":"person","prompt":"61","command":{"type":"pass"},"arrivedAt":1798184352859},{"seq":246,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:62","by":"bot","prompt":"62","command":{"type":"play","card":"mega-portion"},"arrivedAt":1798184352876},{"seq":248,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"6c481059-9f2e-4e04-8dcb-ffbc316c2693","by":"person","prompt":"63","command":{"type":"pass"},"arrivedAt":1798184352904},{"seq":249,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"12c78b1c-69c0-4eb9-8f10-e1607cd0072f","by":"person","prompt":"63","command":{"type":"pass"},"arrivedAt":1798184352983},{"seq":254,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"9cc36f99-eb14-4154-a862-d2623d058ffd","by":"person","prompt":"64","command":{"type":"play","card":"chilli"},"arrivedAt":1798184353077},{"seq":256,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:65","by":"bot","prompt":"65","command":{"type":"pass"},"arrivedAt":1798184353089},{"seq":257,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"645f3c49-d2ba-425e-ad01-a31a8a1aa459","by":"person","prompt":"65","command":{"type":"pass"},"arrivedAt":1798184353120},{"seq":262,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"d8ce94e0-6d76-45ce-b09c-4c1e6fbc52eb","by":"person","prompt":"66","command":{"type":"fuse","fusion":"salted-caramel","slots":[0,3],"target":2},"arrivedAt":1798184353196},{"seq":264,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:67","by":"bot","prompt":"67","command":{"type":"pass"},"arrivedAt":1798184353205},{"seq":265,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"73798b4a-d039-410a-9ccd-53f1fc5f0533","by":"person","prompt":"67","command":{"type":"pass"},"arrivedAt":1798184353279}],"events":[{"seq":1,"at":1798184348950,"type":"MatchStarted","game":"popcorn","rulesVersion":1,"cardSet":"3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"seq":2,"at":1798184348950,"type":"DeckShuffled","count":80,"cards":["mega-portion","hands-off","dig-the-popper","oh-come-on","hands-off","salted","chocolate","cheese","hands-off","caramel","chocolate","drizzle","butter-extinguisher","dig-the-popper","hands-off","butter","golden-kernel","cheese","ushers-broom","chocolate","caramel","butter-extinguisher","chilli","yes-in-this-one","salted","seat-kick","caramel","ushers-broom","cheese","truffle","butter-smear","sprinkles","butter","not-in-this-cinema","oh-come-on","mega-portion","salted","salted","sticky-fingers","hands-off","chilli","not-in-this-cinema","ushers-broom","chilli","cheese","butter-smear","seat-kick","backstage-pass","salted","butter-smear","burnt-popcorn","oh-come-on","mega-portion","butter-extinguisher","not-in-this-cinema","truffle","burnt-popcorn","sticky-fingers","butter","sprinkles","butter","not-in-this-cinema","cheese","chilli","burnt-popcorn","caramel","seat-kick","truffle","yes-in-this-one","dig-the-popper","burnt-popcorn","caramel","drizzle","seat-kick","yes-in-this-one","chocolate","not-in-this-cinema","butter","sticky-fingers","burnt-popcorn"]},{"seq":3,"at":1798184348950,"type":"HandDealt","seat":0,"count":5,"cards":["dig-the-popper","hands-off","hands-off","mega-portion","oh-come-on"]},{"seq":4,"at":1798184348950,"type":"HandDealt","seat":1,"count":5,"cards":["caramel","cheese","chocolate","hands-off","salted"]},{"seq":5,"at":1798184348950,"type":"HandDealt","seat":2,"count":5,"cards":["butter-extinguisher","chocolate","dig-the-popper","drizzle","hands-off"]},{"seq":6,"at":1798184348950,"type":"TurnStarted","seat":2},{"seq":7,"at":1798184349028,"type":"CardPlayed","card":"chocolate","seat":2},{"seq":8,"at":1798184349028,"type":"WindowOpened","seats":[0,1]},{"seq":9,"at":1798184349244,"type":"MatchPaused","seat":0},{"seq":10,"at":1798184349271,"type":"MatchResumed","seat":0},{"seq":11,"at":1798184349312,"type":"SeatPassed","seat":0},{"seq":12,"at":1798184349348,"type":"VetoThrown","seat":1,"card":"hands-off"},{"seq":13,"at":1798184349348,"type":"WindowOpened","seats":[0,2]},{"seq":14,"at":1798184349359,"type":"SeatPassed","seat":2},{"seq":15,"at":1798184349433,"type":"SeatPassed","seat":0},{"seq":16,"at":1798184349433,"type":"MoveStopped","seat":2,"card":"chocolate","veto":"hands-off"},{"seq":17,"at":1798184349433,"type":"CardDrawn","seat":2,"card":"butter","move":2},{"seq":18,"at":1798184349433,"type":"TurnEnded","seat":2},{"seq":19,"at":1798184349433,"type":"TurnStarted","seat":0},{"seq":20,"at":1798184349516,"type":"CardPlayed","card":"dig-the-popper","seat":0},{"seq":21,"at":1798184349516,"type":"WindowOpened","seats":[1,2]},{"seq":22,"at":1798184349526,"type":"SeatPassed","seat":2},{"seq":23,"at":1798184349567,"type":"SeatPassed","seat":1},{"seq":24,"at":1798184349567,"type":"CardDug","seat":0,"card":"golden-kernel"},{"seq":25,"at":1798184349567,"type":"CardDug","seat":0,"card":"cheese"},{"seq":26,"at":1798184349567,"type":"CardDug","seat":0,"card":"ushers-broom"},{"seq":27,"at":1798184349567,"type":"KeepAsked","seat":0},{"seq":28,"at":1798184349634,"type":"CardKept","seat":0,"card":"ushers-broom","trashed":["cheese","golden-kernel"]},{"seq":29,"at":1798184349634,"type":"CardSpent","seat":0,"card":"dig-the-popper"},{"seq":30,"at":1798184349634,"type":"CardDrawn","seat":0,"card":"chocolate","move":2},{"seq":31,"at":1798184349634,"type":"TurnEnded","seat":0},{"seq":32,"at":1798184349634,"type":"TurnStarted","seat":1},{"seq":33,"at":1798184349665,"type":"CardPlayed","card":"cheese","seat":1},{"seq":34,"at":1798184349665,"type":"WindowOpened","seats":[0,2]},{"seq":35,"at":1798184349673,"type":"SeatPassed","seat":2},{"seq":36,"at":1798184349744,"type":"VetoThrown","seat":0,"card":"hands-off"},{"seq":37,"at":1798184349744,"type":"WindowOpened","seats":[1,2]},{"seq":38,"at":1798184349752,"type":"SeatPassed","seat":2},{"seq":39,"at":1798184349771,"type":"SeatPassed","seat":1},{"seq":40,"at":1798184349771,"type":"MoveStopped","seat":1,"card":"cheese","veto":"hands-off"},{"seq":41,"at":1798184349771,"type":"CardDrawn","seat":1,"card":"caramel","move":2},{"seq":42,"at":1798184349771,"type":"TurnEnded","seat":1},{"seq":43,"at":1798184349771,"type":"TurnStarted","seat":2},{"seq":44,"at":1798184349782,"type":"CardPlayed","card":"butter","seat":2},{"seq":45,"at":1798184349782,"type":"WindowOpened","seats":[0,1]},{"seq":46,"at":1798184349850,"type":"SeatPassed","seat":0},{"seq":47,"at":1798184349883,"type":"SeatPassed","seat":1},{"seq":48,"at":1798184349883,"type":"BucketFilled","seat":2,"card":"butter"},{"seq":49,"at":1798184349883,"type":"CardDrawn","seat":2,"card":"butter-extinguisher","move":2},{"seq":50,"at":1798184349883,"type":"TurnEnded","seat":2},{"seq":51,"at":1798184349883,"type":"TurnStarted","seat":0},{"seq":52,"at":1798184349944,"type":"CardPlayed","card":"mega-portion","seat":0},{"seq":53,"at":1798184349944,"type":"WindowOpened","seats":[1,2]},{"seq":54,"at":1798184349955,"type":"VetoThrown","seat":2,"card":"hands-off"},{"seq":55,"at":1798184349955,"type":"WindowOpened","seats":[0,1]},{"seq":56,"at":1798184349970,"type":"SeatPassed","seat":1},{"seq":57,"at":1798184350027,"type":"VetoCountered","seat":0,"card":"oh-come-on","veto":"hands-off"},{"seq":58,"at":1798184350027,"type":"WindowOpened","seats":[1,2]},{"seq":59,"at":1798184350034,"type":"SeatPassed","seat":2},{"seq":60,"at":1798184350052,"type":"SeatPassed","seat":1},{"seq":61,"at":1798184350052,"type":"BucketFilled","seat":0,"card":"mega-portion"},{"seq":62,"at":1798184350052,"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"seq":63,"at":1798184350052,"type":"TurnEnded","seat":0},{"seq":64,"at":1798184350052,"type":"TurnStarted","seat":1},{"seq":65,"at":1798184350134,"type":"CardPlayed","card":"caramel","seat":1},{"seq":66,"at":1798184350134,"type":"WindowOpened","seats":[0,2]},{"seq":67,"at":1798184350147,"type":"SeatPassed","seat":2},{"seq":68,"at":1798184350208,"type":"SeatPassed","seat":0},{"seq":69,"at":1798184350208,"type":"BucketFilled","seat":1,"card":"caramel"},{"seq":70,"at":1798184350208,"type":"CardDrawn","seat":1,"card":"yes-in-this-one","move":2},{"seq":71,"at":1798184350208,"type":"TurnEnded","seat":1},{"seq":72,"at":1798184350208,"type":"TurnStarted","seat":2},{"seq":73,"at":1798184350213,"type":"CardPlayed","card":"drizzle","slot":0,"seat":2},{"seq":74,"at":1798184350213,"type":"WindowOpened","seats":[0,1]},{"seq":75,"at":1798184350232,"type":"SeatPassed","seat":1},{"seq":76,"at":1798184350313,"type":"SeatPassed","seat":0},{"seq":77,"at":1798184350313,"type":"ToppingAdded","seat":2,"card":"drizzle","slot":0,"onto":"butter"},{"seq":78,"at":1798184350313,"type":"CardDrawn","seat":2,"card":"salted","move":2},{"seq":79,"at":1798184350313,"type":"TurnEnded","seat":2},{"seq":80,"at":1798184350313,"type":"TurnStarted","seat":0},{"seq":81,"at":1798184350381,"type":"CardPlayed","card":"chocolate","seat":0},{"seq":82,"at":1798184350381,"type":"WindowOpened","seats":[1,2]},{"seq":83,"at":1798184350386,"type":"SeatPassed","seat":2},{"seq":84,"at":1798184350414,"type":"SeatPassed","seat":1},{"seq":85,"at":1798184350414,"type":"BucketFilled","seat":0,"card":"chocolate"},{"seq":86,"at":1798184350414,"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"seq":87,"at":1798184350414,"type":"TurnEnded","seat":0},{"seq":88,"at":1798184350414,"type":"TurnStarted","seat":1},{"seq":89,"at":1798184350501,"type":"CardPlayed","card":"caramel","seat":1},{"seq":90,"at":1798184350501,"type":"WindowOpened","seats":[0,2]},{"seq":91,"at":1798184350506,"type":"SeatPassed","seat":2},{"seq":92,"at":1798184350573,"type":"SeatPassed","seat":0},{"seq":93,"at":1798184350573,"type":"BucketFilled","seat":1,"card":"caramel"},{"seq":94,"at":1798184350573,"type":"CardDrawn","seat":1,"card":"caramel","move":2},{"seq":95,"at":1798184350573,"type":"TurnEnded","seat":1},{"seq":96,"at":1798184350573,"type":"TurnStarted","seat":2},{"seq":97,"at":1798184350590,"type":"CardPlayed","card":"salted","seat":2},{"seq":98,"at":1798184350590,"type":"WindowOpened","seats":[0,1]},{"seq":99,"at":1798184350647,"type":"SeatPassed","seat":0},{"seq":100,"at":1798184350681,"type":"SeatPassed","seat":1},{"seq":101,"at":1798184350681,"type":"BucketFilled","seat":2,"card":"salted"},{"seq":102,"at":1798184350681,"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"seq":103,"at":1798184350681,"type":"TurnEnded","seat":2},{"seq":104,"at":1798184350681,"type":"TurnStarted","seat":0},{"seq":105,"at":1798184350747,"type":"CardPlayed","card":"chilli","seat":0},{"seq":106,"at":1798184350747,"type":"WindowOpened","seats":[1,2]},{"seq":107,"at":1798184350757,"type":"SeatPassed","seat":2},{"seq":108,"at":1798184350784,"type":"SeatPassed","seat":1},{"seq":109,"at":1798184350784,"type":"BucketFilled","seat":0,"card":"chilli"},{"seq":110,"at":1798184350784,"type":"CardDrawn","seat":0,"card":"cheese","move":2},{"seq":111,"at":1798184350784,"type":"TurnEnded","seat":0},{"seq":112,"at":1798184350784,"type":"TurnStarted","seat":1},{"seq":113,"at":1798184350866,"type":"CardPlayed","card":"salted","seat":1},{"seq":114,"at":1798184350866,"type":"WindowOpened","seats":[0,2]},{"seq":115,"at":1798184350874,"type":"SeatPassed","seat":2},{"seq":116,"at":1798184350919,"type":"VetoThrown","seat":0,"card":"hands-off"},{"seq":117,"at":1798184350919,"type":"WindowOpened","seats":[1,2]},{"seq":118,"at":1798184350929,"type":"SeatPassed","seat":2},{"seq":119,"at":1798184350949,"type":"SeatPassed","seat":1},{"seq":120,"at":1798184350949,"type":"MoveStopped","seat":1,"card":"salted","veto":"hands-off"},{"seq":121,"at":1798184350949,"type":"CardDrawn","seat":1,"card":"truffle","move":2},{"seq":122,"at":1798184350949,"type":"TurnEnded","seat":1},{"seq":123,"at":1798184350949,"type":"TurnStarted","seat":2},{"seq":124,"at":1798184350974,"type":"FusionDeclared","slots":[0,1],"target":0,"seat":2,"card":"cinema-classic"},{"seq":125,"at":1798184350974,"type":"WindowOpened","seats":[0,1]},{"seq":126,"at":1798184351034,"type":"SeatPassed","seat":0},{"seq":127,"at":1798184351057,"type":"SeatPassed","seat":1},{"seq":128,"at":1798184351057,"type":"FusionCompleted","seat":2,"card":"cinema-classic","slots":[0,1]},{"seq":129,"at":1798184351057,"type":"FlavourBounced","seat":0,"slot":2,"card":"chilli","toppings":[]},{"seq":130,"at":1798184351057,"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"seq":131,"at":1798184351057,"type":"TurnEnded","seat":2},{"seq":132,"at":1798184351057,"type":"TurnStarted","seat":0},{"seq":133,"at":1798184351114,"type":"CardDrawn","seat":0,"card":"sprinkles","move":1},{"seq":134,"at":1798184351114,"type":"CardDrawn","seat":0,"card":"butter","move":2},{"seq":135,"at":1798184351114,"type":"TurnEnded","seat":0},{"seq":136,"at":1798184351114,"type":"TurnStarted","seat":1},{"seq":137,"at":1798184351139,"type":"CardPlayed","card":"chocolate","seat":1},{"seq":138,"at":1798184351139,"type":"WindowOpened","seats":[0,2]},{"seq":139,"at":1798184351151,"type":"SeatPassed","seat":2},{"seq":140,"at":1798184351199,"type":"SeatPassed","seat":0},{"seq":141,"at":1798184351199,"type":"BucketFilled","seat":1,"card":"chocolate"},{"seq":142,"at":1798184351199,"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"seq":143,"at":1798184351199,"type":"TurnEnded","seat":1},{"seq":144,"at":1798184351199,"type":"TurnStarted","seat":2},{"seq":145,"at":1798184351205,"type":"CardPlayed","card":"dig-the-popper","seat":2},{"seq":146,"at":1798184351205,"type":"WindowOpened","seats":[0,1]},{"seq":147,"at":1798184351214,"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"seq":148,"at":1798184351214,"type":"WindowOpened","seats":[0,2]},{"seq":149,"at":1798184351228,"type":"SeatPassed","seat":2},{"seq":150,"at":1798184351297,"type":"SeatPassed","seat":0},{"seq":151,"at":1798184351297,"type":"MoveStopped","seat":2,"card":"dig-the-popper","veto":"not-in-this-cinema"},{"seq":152,"at":1798184351297,"type":"CardDrawn","seat":2,"card":"oh-come-on","move":2},{"seq":153,"at":1798184351297,"type":"TurnEnded","seat":2},{"seq":154,"at":1798184351297,"type":"TurnStarted","seat":0},{"seq":155,"at":1798184351367,"type":"CardPlayed","card":"cheese","seat":0},{"seq":156,"at":1798184351367,"type":"WindowOpened","seats":[1,2]},{"seq":157,"at":1798184351376,"type":"SeatPassed","seat":2},{"seq":158,"at":1798184351402,"type":"SeatPassed","seat":1},{"seq":159,"at":1798184351402,"type":"BucketFilled","seat":0,"card":"cheese"},{"seq":160,"at":1798184351402,"type":"CardDrawn","seat":0,"card":"mega-portion","move":2},{"seq":161,"at":1798184351402,"type":"TurnEnded","seat":0},{"seq":162,"at":1798184351402,"type":"TurnStarted","seat":1},{"seq":163,"at":1798184351480,"type":"FusionDeclared","slots":[1,2],"target":0,"seat":1,"card":"fudge"},{"seq":164,"at":1798184351480,"type":"WindowOpened","seats":[0,2]},{"seq":165,"at":1798184351483,"type":"SeatPassed","seat":2},{"seq":166,"at":1798184351538,"type":"SeatPassed","seat":0},{"seq":167,"at":1798184351538,"type":"FusionCompleted","seat":1,"card":"fudge","slots":[1,2]},{"seq":168,"at":1798184351538,"type":"SeatStalled","seat":0},{"seq":169,"at":1798184351538,"type":"CardDrawn","seat":1,"card":"salted","move":2},{"seq":170,"at":1798184351538,"type":"TurnEnded","seat":1},{"seq":171,"at":1798184351538,"type":"TurnStarted","seat":2},{"seq":172,"at":1798184351553,"type":"CardDrawn","seat":2,"card":"salted","move":1},{"seq":173,"at":1798184351553,"type":"CardDrawn","seat":2,"card":"sticky-fingers","move":2},{"seq":174,"at":1798184351553,"type":"TurnEnded","seat":2},{"seq":175,"at":1798184351553,"type":"TurnStarted","seat":0},{"seq":176,"at":1798184351673,"type":"CardDrawn","seat":0,"card":"hands-off","move":1},{"seq":177,"at":1798184351673,"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"seq":178,"at":1798184351673,"type":"DiscardAsked","seat":0},{"seq":179,"at":1798184351809,"type":"CardDiscarded","seat":0,"card":"hands-off"},{"seq":180,"at":1798184351809,"type":"TurnEnded","seat":0},{"seq":181,"at":1798184351809,"type":"TurnStarted","seat":1},{"seq":182,"at":1798184351839,"type":"CardPlayed","card":"truffle","seat":1},{"seq":183,"at":1798184351839,"type":"WindowOpened","seats":[0,2]},{"seq":184,"at":1798184351846,"type":"SeatPassed","seat":2},{"seq":185,"at":1798184351903,"type":"SeatPassed","seat":0},{"seq":186,"at":1798184351903,"type":"BucketFilled","seat":1,"card":"truffle"},{"seq":187,"at":1798184351903,"type":"CardDrawn","seat":1,"card":"not-in-this-cinema","move":2},{"seq":188,"at":1798184351903,"type":"TurnEnded","seat":1},{"seq":189,"at":1798184351903,"type":"TurnStarted","seat":2},{"seq":190,"at":1798184351928,"type":"CardPlayed","card":"salted","seat":2},{"seq":191,"at":1798184351928,"type":"WindowOpened","seats":[0,1]},{"seq":192,"at":1798184352013,"type":"SeatPassed","seat":0},{"seq":193,"at":1798184352046,"type":"VetoThrown","seat":1,"card":"not-in-this-cinema"},{"seq":194,"at":1798184352046,"type":"WindowOpened","seats":[0,2]},{"seq":195,"at":1798184352057,"type":"SeatPassed","seat":2},{"seq":196,"at":1798184352131,"type":"SeatPassed","seat":0},{"seq":197,"at":1798184352131,"type":"MoveStopped","seat":2,"card":"salted","veto":"not-in-this-cinema"},{"seq":198,"at":1798184352131,"type":"CardDrawn","seat":2,"card":"ushers-broom","move":2},{"seq":199,"at":1798184352131,"type":"TurnEnded","seat":2},{"seq":200,"at":1798184352131,"type":"TurnStarted","seat":0},{"seq":201,"at":1798184352226,"type":"CardPlayed","card":"ushers-broom","slot":2,"seat":0},{"seq":202,"at":1798184352226,"type":"WindowOpened","seats":[1,2]},{"seq":203,"at":1798184352246,"type":"SeatPassed","seat":2},{"seq":204,"at":1798184352283,"type":"SeatPassed","seat":1},{"seq":205,"at":1798184352283,"type":"SlotTrashed","seat":0,"slot":2,"card":"cheese","toppings":[]},{"seq":206,"at":1798184352283,"type":"CardSpent","seat":0,"card":"ushers-broom"},{"seq":207,"at":1798184352283,"type":"CardDrawn","seat":0,"card":"chilli","move":2},{"seq":208,"at":1798184352283,"type":"TurnEnded","seat":0},{"seq":209,"at":1798184352283,"type":"TurnStarted","seat":1},{"seq":210,"at":1798184352383,"type":"CardPlayed","card":"caramel","seat":1},{"seq":211,"at":1798184352383,"type":"WindowOpened","seats":[0,2]},{"seq":212,"at":1798184352390,"type":"SeatPassed","seat":2},{"seq":213,"at":1798184352447,"type":"SeatPassed","seat":0},{"seq":214,"at":1798184352447,"type":"BucketFilled","seat":1,"card":"caramel"},{"seq":215,"at":1798184352447,"type":"CardDrawn","seat":1,"card":"cheese","move":2},{"seq":216,"at":1798184352447,"type":"TurnEnded","seat":1},{"seq":217,"at":1798184352447,"type":"TurnStarted","seat":2},{"seq":218,"at":1798184352464,"type":"CardPlayed","card":"sticky-fingers","target":0,"seat":2},{"seq":219,"at":1798184352464,"type":"WindowOpened","seats":[0,1]},{"seq":220,"at":1798184352483,"type":"SeatPassed","seat":1},{"seq":221,"at":1798184352531,"type":"SeatPassed","seat":0},{"seq":222,"at":1798184352531,"type":"CardStolen","seat":2,"from":0,"card":"mega-portion"},{"seq":223,"at":1798184352531,"type":"CardSpent","seat":2,"card":"sticky-fingers"},{"seq":224,"at":1798184352531,"type":"CardDrawn","seat":2,"card":"butter-smear","move":2},{"seq":225,"at":1798184352531,"type":"DiscardAsked","seat":2},{"seq":226,"at":1798184352539,"type":"CardDiscarded","seat":2,"card":"ushers-broom"},{"seq":227,"at":1798184352539,"type":"TurnEnded","seat":2},{"seq":228,"at":1798184352539,"type":"TurnStarted","seat":0},{"seq":229,"at":1798184352613,"type":"CardPlayed","card":"seat-kick","target":1,"seat":0},{"seq":230,"at":1798184352613,"type":"WindowOpened","seats":[1,2]},{"seq":231,"at":1798184352624,"type":"SeatPassed","seat":2},{"seq":232,"at":1798184352652,"type":"SeatPassed","seat":1},{"seq":233,"at":1798184352652,"type":"SlotTrashed","seat":1,"slot":3,"card":"caramel","toppings":[]},{"seq":234,"at":1798184352652,"type":"CardSpent","seat":0,"card":"seat-kick"},{"seq":235,"at":1798184352652,"type":"CardDrawn","seat":0,"card":"seat-kick","move":2},{"seq":236,"at":1798184352652,"type":"TurnEnded","seat":0},{"seq":237,"at":1798184352652,"type":"TurnStarted","seat":1},{"seq":238,"at":1798184352759,"type":"CardPlayed","card":"salted","seat":1},{"seq":239,"at":1798184352759,"type":"WindowOpened","seats":[0,2]},{"seq":240,"at":1798184352776,"type":"SeatPassed","seat":2},{"seq":241,"at":1798184352859,"type":"SeatPassed","seat":0},{"seq":242,"at":1798184352859,"type":"BucketFilled","seat":1,"card":"salted"},{"seq":243,"at":1798184352859,"type":"CardDrawn","seat":1,"card":"backstage-pass","move":2},{"seq":244,"at":1798184352859,"type":"TurnEnded","seat":1},{"seq":245,"at":1798184352859,"type":"TurnStarted","seat":2},{"seq":246,"at":1798184352880,"type":"CardPlayed","card":"mega-portion","seat":2},{"seq":247,"at":1798184352880,"type":"WindowOpened","seats":[0,1]},{"seq":248,"at":1798184352904,"type":"SeatPassed","seat":1},{"seq":249,"at":1798184352983,"type":"SeatPassed","seat":0},{"seq":250,"at":1798184352983,"type":"BucketFilled","seat":2,"card":"mega-portion"},{"seq":251,"at":1798184352983,"type":"CardDrawn","seat":2,"card":"salted","move":2},{"seq":252,"at":1798184352983,"type":"TurnEnded","seat":2},{"seq":253,"at":1798184352983,"type":"TurnStarted","seat":0},{"seq":254,"at":1798184353077,"type":"CardPlayed","card":"chilli","seat":0},{"seq":255,"at":1798184353077,"type":"WindowOpened","seats":[1,2]},{"seq":256,"at":1798184353090,"type":"SeatPassed","seat":2},{"seq":257,"at":1798184353120,"type":"SeatPassed","seat":1},{"seq":258,"at":1798184353120,"type":"BucketFilled","seat":0,"card":"chilli"},{"seq":259,"at":1798184353120,"type":"CardDrawn","seat":0,"card":"butter-smear","move":2},{"seq":260,"at":1798184353120,"type":"TurnEnded","seat":0},{"seq":261,"at":1798184353120,"type":"TurnStarted","seat":1},{"seq":262,"at":1798184353196,"type":"FusionDeclared","slots":[0,3],"target":2,"seat":1,"card":"salted-caramel"},{"seq":263,"at":1798184353196,"type":"WindowOpened","seats":[0,2]},{"seq":264,"at":1798184353205,"type":"SeatPassed","seat":2},{"seq":265,"at":1798184353279,"type":"SeatPassed","seat":0},{"seq":266,"at":1798184353279,"type":"FusionCompleted","seat":1,"card":"salted-caramel","slots":[0,3]},{"seq":267,"at":1798184353279,"type":"CardStolen","seat":1,"from":2,"card":"salted"},{"seq":268,"at":1798184353279,"type":"MatchWon","by":"points","winners":[1],"places":[2,1,2]}],"attempts":[{"seat":2,"command":{"type":"play","card":"chocolate"},"prompt":"1","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349021,"outcome":"accepted"},{"seat":1,"command":{"type":"draw"},"prompt":"0","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349199,"outcome":"stale"},{"seat":0,"command":{"type":"pass"},"prompt":"2","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349312,"outcome":"accepted"},{"seat":1,"command":{"type":"veto","card":"hands-off"},"prompt":"2","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349348,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"3","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349358,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"3","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349433,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"dig-the-popper"},"prompt":"4","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349516,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"5","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349525,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"5","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349566,"outcome":"accepted"},{"seat":0,"command":{"type":"keep","card":"ushers-broom"},"prompt":"6","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349634,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"cheese"},"prompt":"7","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349665,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"8","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349672,"outcome":"accepted"},{"seat":0,"command":{"type":"veto","card":"hands-off"},"prompt":"8","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349744,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"9","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349752,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"9","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349771,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"butter"},"prompt":"10","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349781,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"11","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349850,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"11","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349883,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"mega-portion"},"prompt":"12","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349944,"outcome":"accepted"},{"seat":2,"command":{"type":"veto","card":"hands-off"},"prompt":"13","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349955,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"14","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184349970,"outcome":"accepted"},{"seat":0,"command":{"type":"counter","card":"oh-come-on"},"prompt":"14","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350027,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"15","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350033,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"15","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350052,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"caramel"},"prompt":"16","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350134,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"17","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350146,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"17","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350208,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"drizzle","slot":0},"prompt":"18","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350213,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"19","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350232,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"19","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350313,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"chocolate"},"prompt":"20","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350381,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"21","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350385,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"21","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350414,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"caramel"},"prompt":"22","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350501,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"23","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350506,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"23","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350573,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"salted"},"prompt":"24","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350588,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"25","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350647,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"25","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350681,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"chilli"},"prompt":"26","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350747,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"27","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350757,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"27","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350784,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"salted"},"prompt":"28","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350866,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"29","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350874,"outcome":"accepted"},{"seat":0,"command":{"type":"veto","card":"hands-off"},"prompt":"29","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350919,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"30","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350928,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"30","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350949,"outcome":"accepted"},{"seat":2,"command":{"type":"fuse","fusion":"cinema-classic","slots":[0,1],"target":0},"prompt":"31","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184350972,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"32","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351034,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"32","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351057,"outcome":"accepted"},{"seat":0,"command":{"type":"draw"},"prompt":"33","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351114,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"chocolate"},"prompt":"34","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351139,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"35","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351151,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"35","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351199,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"dig-the-popper"},"prompt":"36","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351203,"outcome":"accepted"},{"seat":1,"command":{"type":"veto","card":"not-in-this-cinema"},"prompt":"37","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351214,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"38","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351228,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"38","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351297,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"cheese"},"prompt":"39","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351367,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"40","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351376,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"40","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351402,"outcome":"accepted"},{"seat":1,"command":{"type":"fuse","fusion":"fudge","slots":[1,2],"target":0},"prompt":"41","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351480,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"42","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351483,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"42","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351538,"outcome":"accepted"},{"seat":2,"command":{"type":"draw"},"prompt":"43","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351552,"outcome":"accepted"},{"seat":0,"command":{"type":"draw"},"prompt":"44","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351673,"outcome":"accepted"},{"seat":0,"command":{"type":"discard","card":"hands-off"},"prompt":"45","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351809,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"truffle"},"prompt":"46","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351839,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"47","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351845,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"47","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351903,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"salted"},"prompt":"48","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184351916,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"49","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352013,"outcome":"accepted"},{"seat":1,"command":{"type":"veto","card":"not-in-this-cinema"},"prompt":"49","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352046,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"50","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352057,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"50","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352131,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"ushers-broom","slot":2},"prompt":"51","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352226,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"52","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352244,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"52","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352283,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"caramel"},"prompt":"53","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352383,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"54","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352390,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"54","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352447,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"sticky-fingers","target":0},"prompt":"55","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352463,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"56","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352483,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"56","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352531,"outcome":"accepted"},{"seat":2,"command":{"type":"discard","card":"ushers-broom"},"prompt":"57","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352538,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"seat-kick","target":1},"prompt":"58","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352613,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"59","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352624,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"59","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352652,"outcome":"accepted"},{"seat":1,"command":{"type":"play","card":"salted"},"prompt":"60","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352759,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"61","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352772,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"61","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352859,"outcome":"accepted"},{"seat":2,"command":{"type":"play","card":"mega-portion"},"prompt":"62","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352876,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"63","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352904,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"63","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184352983,"outcome":"accepted"},{"seat":0,"command":{"type":"play","card":"chilli"},"prompt":"64","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184353077,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"65","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184353089,"outcome":"accepted"},{"seat":1,"command":{"type":"pass"},"prompt":"65","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184353120,"outcome":"accepted"},{"seat":1,"command":{"type":"fuse","fusion":"salted-caramel","slots":[0,3],"target":2},"prompt":"66","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184353196,"outcome":"accepted"},{"seat":2,"command":{"type":"pass"},"prompt":"67","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184353205,"outcome":"accepted"},{"seat":0,"command":{"type":"pass"},"prompt":"67","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184353279,"outcome":"accepted"}],"attemptsLeftOut":0,"key":"ab0dd3b96b5354bfde6cc069e32bb56747c5477f09a9819f775f7aac16704b02","signature":"46cc79416789bd914dd40cf3994de5e8fe9eeb7a89048d1d99a1966cae4abab4610421d0bfe30905c10bed2732d1e06e641dda6657b8f702bae09148669d6f0a"}');
INSERT INTO public.records VALUES ('kfkdgmkz5a7waw34', '{"format":1,"match":"kfkdgmkz5a7waw34","game":"happy-hour","rulesVersion":1,"ranked":false,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"seats":[{"bot":null},{"bot":null},{"bot":"normal"}],"cardSet":"2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe","cards":[{"id":"pizza","kind":"main","count":3,"points":2,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"effect":"banquet","names":{"en":"Pizza","pl":"Pizza","pt":"Pizza"},"fromRulebook":["name","kind","effect"]},{"id":"feijoada","kind":"main","count":3,"points":4,"damage":{"heart":1,"liver":0,"stomach":2,"star":1},"effect":null,"names":{"en":"Feijoada","pl":"Feijoada","pt":"Feijoada"},"fromRulebook":[]},{"id":"picanha","kind":"main","count":3,"points":3,"damage":{"heart":2,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Picanha Steak","pl":"Stek Picanha","pt":"Picanha"},"fromRulebook":[]},{"id":"x-tudo","kind":"main","count":3,"points":4,"damage":{"heart":2,"liver":1,"stomach":1,"star":0},"effect":null,"names":{"en":"Everything Burger","pl":"Burger ze Wszystkim","pt":"X-Tudo"},"fromRulebook":[]},{"id":"figado-acebolado","kind":"main","count":3,"points":3,"damage":{"heart":0,"liver":1,"stomach":0,"star":1},"effect":null,"names":{"en":"Liver and Onions","pl":"Wątróbka z Cebulą","pt":"Fígado Acebolado"},"fromRulebook":[]},{"id":"calabresa","kind":"portion","count":4,"points":2,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Calabresa Sausage","pl":"Kiełbasa Calabresa","pt":"Calabresa"},"fromRulebook":["name","kind","effect"]},{"id":"pastel","kind":"portion","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Fried Pastel","pl":"Smażony Pastel","pt":"Pastel"},"fromRulebook":["name","kind","effect"]},{"id":"bacon","kind":"side","count":4,"points":1,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":"irresistible","names":{"en":"Bacon","pl":"Boczek","pt":"Bacon"},"fromRulebook":["name","kind","effect"]},{"id":"batata-frita","kind":"side","count":4,"points":1,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Chips","pl":"Frytki","pt":"Batata Frita"},"fromRulebook":[]},{"id":"farofa","kind":"side","count":4,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Farofa","pl":"Farofa","pt":"Farofa"},"fromRulebook":[]},{"id":"torresmo","kind":"side","count":3,"points":2,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Pork Scratchings","pl":"Skwarki","pt":"Torresmo"},"fromRulebook":[]},{"id":"pimenta","kind":"side","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":0,"star":1},"effect":null,"names":{"en":"Hot Sauce","pl":"Ostry Sos","pt":"Pimenta"},"fromRulebook":[]},{"id":"ovo-colorido","kind":"side","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Pickled Egg","pl":"Jajko Marynowane","pt":"Ovo Colorido"},"fromRulebook":[]},{"id":"vinagrete","kind":"side","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Vinaigrette","pl":"Winegret","pt":"Vinagrete"},"fromRulebook":[]},{"id":"cerveja","kind":"drink","count":6,"points":1,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"effect":null,"names":{"en":"Beer","pl":"Piwo","pt":"Cerveja"},"fromRulebook":[]},{"id":"caipirinha","kind":"drink","count":4,"points":2,"damage":{"heart":0,"liver":2,"stomach":0,"star":0},"effect":null,"names":{"en":"Caipirinha","pl":"Caipirinha","pt":"Caipirinha"},"fromRulebook":[]},{"id":"cachaca","kind":"drink","count":3,"points":3,"damage":{"heart":0,"liver":3,"stomach":0,"star":0},"effect":null,"names":{"en":"Cachaça","pl":"Cachaça","pt":"Cachaça"},"fromRulebook":[]},{"id":"refrigerante","kind":"drink","count":3,"points":1,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Fizzy Drink","pl":"Oranżada","pt":"Refrigerante"},"fromRulebook":[]},{"id":"pudim","kind":"dessert","count":4,"points":1,"damage":{"heart":0,"liver":1,"stomach":0,"star":0},"effect":null,"names":{"en":"Flan","pl":"Pudim","pt":"Pudim"},"fromRulebook":[]},{"id":"brigadeiro","kind":"dessert","count":4,"points":2,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":null,"names":{"en":"Brigadeiro","pl":"Brigadeiro","pt":"Brigadeiro"},"fromRulebook":[]},{"id":"doce-de-ameixa","kind":"dessert","count":3,"points":2,"damage":{"heart":0,"liver":0,"stomach":0,"star":1},"effect":null,"names":{"en":"Prune Compote","pl":"Kompot Śliwkowy","pt":"Doce de Ameixa"},"fromRulebook":[]},{"id":"water","kind":"water","count":5,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Water","pl":"Woda","pt":"Água"},"fromRulebook":["name","kind","effect"]},{"id":"friend","kind":"friend","count":4,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Can I Bring a Friend?","pl":"Mogę Kogoś Zabrać?","pt":"Posso Chamar um(a) Amigo(a)?"},"fromRulebook":["name","kind","effect"]},{"id":"salad","kind":"salad","count":6,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":null,"names":{"en":"Salad","pl":"Sałatka","pt":"Salada"},"fromRulebook":["name","kind","effect"]},{"id":"vomitol","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":1,"star":0},"effect":"purge","names":{"en":"Vomitol","pl":"Vomitol","pt":"Vomitol"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"figonovon","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":2,"star":0},"effect":"shield-liver","names":{"en":"Figonovon","pl":"Figonovon","pt":"Figonovon"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"buscazia","kind":"remedy","count":1,"points":0,"damage":{"heart":0,"liver":0,"stomach":0,"star":0},"effect":"shield-heart","names":{"en":"Buscazia","pl":"Buscazia","pt":"Buscazia"},"fromRulebook":["name","kind","count","effect","damage"]},{"id":"broxantol","kind":"remedy","count":1,"points":0,"damage":{"heart":1,"liver":0,"stomach":0,"star":0},"effect":"shield-stomach","names":{"en":"Broxantol","pl":"Broxantol","pt":"Broxantol"},"fromRulebook":["name","kind","count","effect","damage"]}],"commitment":"54f07f04529e61a666e05c7cda6520b5375caeecc5638aef76c609989f094977","seed":"233185afccb2a8bf1fea308deb1eafd63d93ee69c45e747a62e70f8934ca65c1","nonces":[null,"nonce-0",null],"commits":[{"seq":1,"node":"ddn2sqb5gq35u8g6","kind":"start"},{"seq":11,"node":"ddn2sqb5gq35u8g6","kind":"match"},{"seq":12,"node":"ddn2sqb5gq35u8g6","kind":"match"},{"seq":13,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"9767b8fe-84db-4864-a47f-8e4dd7016a25","by":"person","prompt":"1","command":{"type":"serve","cards":["feijoada","torresmo"]},"arrivedAt":1798184358619},{"seq":15,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"cab98288-c7c0-4cbe-aacf-16ce8865562b","by":"person","prompt":"2","command":{"type":"answer","add":["cachaca","doce-de-ameixa"],"salad":false,"water":false},"arrivedAt":1798184358639},{"seq":17,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"8093e234-7278-4cb8-bb72-b6b0187570d6","by":"person","prompt":"3","command":{"type":"settle","water":false,"remedies":["figonovon"]},"arrivedAt":1798184358720},{"seq":18,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"9678050a-33eb-4741-90d3-e82faa7a2945","by":"person","prompt":"3","command":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]},"arrivedAt":1798184358746},{"seq":27,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"00f88ba1-cc44-4c31-acc5-a150304a036d","by":"person","prompt":"4","command":{"type":"serve","cards":["batata-frita","pastel","refrigerante"]},"arrivedAt":1798184358832},{"seq":29,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:5","by":"bot","prompt":"5","command":{"type":"answer","add":["bacon","pimenta"],"salad":false,"water":false},"arrivedAt":1798184358843},{"seq":31,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:6","by":"bot","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184358891},{"seq":32,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"41bbf60d-6857-46fd-ab53-6df8cd085e50","by":"person","prompt":"6","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184358981},{"seq":39,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:7","by":"bot","prompt":"7","command":{"type":"serve","cards":["bacon","picanha"]},"arrivedAt":1798184358993},{"seq":41,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"d3557e8a-689e-4f0d-9b58-cab4064aa21c","by":"person","prompt":"8","command":{"type":"answer","add":["farofa","ovo-colorido","pimenta"],"salad":false,"water":false},"arrivedAt":1798184359080},{"seq":43,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:9","by":"bot","prompt":"9","command":{"type":"settle","water":false,"remedies":["buscazia"]},"arrivedAt":1798184359088},{"seq":44,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"714ba9e1-c348-432f-adcb-786645eaad1d","by":"person","prompt":"9","command":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]},"arrivedAt":1798184359189},{"seq":54,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"b37be2fc-cf00-4c8b-9f7f-b3883f2b113e","by":"person","prompt":"10","command":{"type":"serve","cards":["x-tudo"]},"arrivedAt":1798184359279},{"seq":56,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:11","by":"bot","prompt":"11","command":{"type":"answer","add":["cachaca","farofa","pudim"],"salad":false,"water":false},"arrivedAt":1798184359291},{"seq":58,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:12","by":"bot","prompt":"12","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359335},{"seq":59,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"b8cdfdc6-2036-45c1-a001-7b318ce162d7","by":"person","prompt":"12","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359442},{"seq":65,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"212ae6f2-79af-4c28-8964-9f07bb9cdb74","by":"person","prompt":"13","command":{"type":"redraw","cards":["salad","vinagrete"]},"arrivedAt":1798184359518},{"seq":70,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:14","by":"bot","prompt":"14","command":{"type":"serve","cards":["calabresa"]},"arrivedAt":1798184359524},{"seq":72,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"ed262e7a-364d-465b-8c40-e3550c45b7be","by":"person","prompt":"15","command":{"type":"answer","add":["brigadeiro","cerveja"],"salad":false,"water":false},"arrivedAt":1798184359549},{"seq":74,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:16","by":"bot","prompt":"16","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359557},{"seq":75,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"ccec6050-3bd8-4475-a53d-e948b5a80aa2","by":"person","prompt":"16","command":{"type":"settle","water":false,"remedies":["buscazia"]},"arrivedAt":1798184359644},{"seq":83,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"01218802-18de-4e73-ab4a-e7350c1cf101","by":"person","prompt":"17","command":{"type":"serve","cards":["cerveja"]},"arrivedAt":1798184359713},{"seq":85,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"254ef9f1-d12f-4e6c-8c38-329acceceacb","by":"person","prompt":"18","command":{"type":"answer","add":["figado-acebolado"],"salad":false,"water":false},"arrivedAt":1798184359772},{"seq":87,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"9ed7f7f0-6fa5-4f9e-8a39-05c1f056894d","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359792},{"seq":88,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"d7655f53-bddc-48be-83b6-69370bd909d6","by":"person","prompt":"19","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184359858},{"seq":96,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:20","by":"bot","prompt":"20","command":{"type":"serve","cards":["doce-de-ameixa","farofa","figado-acebolado"]},"arrivedAt":1798184359889},{"seq":98,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"2d665404-6298-4ec6-b7d8-273d1b6a9579","by":"person","prompt":"21","command":{"type":"answer","add":["cerveja"],"salad":false,"water":false,"friend":1},"arrivedAt":1798184359998},{"seq":101,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"4e7833f0-19ee-431b-9a72-3c89974825bc","by":"person","prompt":"22","command":{"type":"answer","add":["pimenta","vinagrete"],"salad":false,"water":false},"arrivedAt":1798184360040},{"seq":103,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:23","by":"bot","prompt":"23","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360052},{"seq":104,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"0dad19a4-f07c-4c8c-b675-60104c1c9892","by":"person","prompt":"23","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360137},{"seq":105,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"1afd29b0-ba75-4062-925d-6ae3c8a81522","by":"person","prompt":"23","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360256},{"seq":114,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"00f87b2e-cc05-48cc-b3e2-94e0e1f8bc5c","by":"person","prompt":"24","command":{"type":"serve","cards":["pizza"]},"arrivedAt":1798184360359},{"seq":117,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"457efe25-cd86-4738-b33d-6e862eb77062","by":"person","prompt":"25","command":{"type":"answer","add":["batata-frita","caipirinha"],"salad":false,"water":false},"arrivedAt":1798184360400},{"seq":119,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:26","by":"bot","prompt":"26","command":{"type":"answer","add":["ovo-colorido","torresmo"],"salad":false,"water":false},"arrivedAt":1798184360425},{"seq":121,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:27","by":"bot","prompt":"27","command":{"type":"settle","water":false,"remedies":["buscazia"]},"arrivedAt":1798184360454},{"seq":122,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":0,"id":"2f6fd7bb-e9e9-4095-9164-16716f850fb7","by":"person","prompt":"27","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360493},{"seq":123,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"32284b18-4ee0-4cc8-bbb8-c44839119b48","by":"person","prompt":"27","command":{"type":"settle","water":true,"remedies":[]},"arrivedAt":1798184360516},{"seq":137,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:28","by":"bot","prompt":"28","command":{"type":"redraw","cards":["cerveja","friend"]},"arrivedAt":1798184360541},{"seq":142,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"14ffe544-346e-4c3d-aad3-acf471bc75b2","by":"person","prompt":"29","command":{"type":"serve","cards":["brigadeiro","pizza","refrigerante"]},"arrivedAt":1798184360639},{"seq":144,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:30","by":"bot","prompt":"30","command":{"type":"answer","add":[],"salad":false,"water":false},"arrivedAt":1798184360650},{"seq":146,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":2,"id":"bot:31","by":"bot","prompt":"31","command":{"type":"settle","water":false,"remedies":[]},"arrivedAt":1798184360674},{"seq":147,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"250b0cd1-9774-4d6a-bc0c-023409a11ccc","by":"person","prompt":"31","command":{"type":"settle","water":true,"remedies":[]},"arrivedAt":1798184360761},{"seq":154,"node":"ddn2sqb5gq35u8g6","kind":"command","seat":1,"id":"6eab0271-d481-4ede-ba4b-08d3aabbaccf","by":"person","prompt":"32","command":{"type":"redraw","cards":["pudim"]},"arrivedAt":1798184360847}],"events":[{"seq":1,"at":1798184358276,"type":"MatchStarted","game":"happy-hour","rulesVersion":1,"cardSet":"2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe","seats":3,"clock":{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0},"ranked":false},{"seq":2,"at":1798184358276,"type":"DeckShuffled","count":84,"cards":["feijoada","torresmo","figado-acebolado","farofa","x-tudo","doce-de-ameixa","caipirinha","refrigerante","batata-frita","cachaca","picanha","calabresa","pimenta","cachaca","bacon","ovo-colorido","pimenta","pastel","cerveja","pimenta","brigadeiro","cerveja","bacon","figado-acebolado","farofa","pudim","vinagrete","cerveja","friend","water","cerveja","pizza","pastel","friend","farofa","doce-de-ameixa","refrigerante","brigadeiro","vinagrete","cerveja","ovo-colorido","cerveja","torresmo","batata-frita","batata-frita","water","batata-frita","pizza","water","pudim","brigadeiro","doce-de-ameixa","cachaca","water","vinagrete","torresmo","x-tudo","caipirinha","picanha","farofa","picanha","caipirinha","bacon","x-tudo","calabresa","pudim","water","feijoada","friend","friend","bacon","figado-acebolado","pimenta","brigadeiro","feijoada","refrigerante","pastel","pizza","calabresa","calabresa","ovo-colorido","caipirinha","pudim","pastel"]},{"seq":3,"at":1798184358276,"type":"HandDealt","seat":0,"count":5,"cards":["farofa","feijoada","figado-acebolado","torresmo","x-tudo"]},{"seq":4,"at":1798184358276,"type":"SaladDealt","seat":0,"card":"salad"},{"seq":5,"at":1798184358276,"type":"HandDealt","seat":1,"count":5,"cards":["batata-frita","cachaca","caipirinha","doce-de-ameixa","refrigerante"]},{"seq":6,"at":1798184358276,"type":"SaladDealt","seat":1,"card":"salad"},{"seq":7,"at":1798184358276,"type":"HandDealt","seat":2,"count":5,"cards":["bacon","cachaca","calabresa","picanha","pimenta"]},{"seq":8,"at":1798184358276,"type":"SaladDealt","seat":2,"card":"salad"},{"seq":9,"at":1798184358276,"type":"InvitationsShuffled","order":[1,2,0],"bottom":0},{"seq":10,"at":1798184358276,"type":"MealStarted","inviter":0,"guest":1},{"seq":11,"at":1798184358560,"type":"MatchPaused","seat":0},{"seq":12,"at":1798184358580,"type":"MatchResumed","seat":0},{"seq":13,"at":1798184358619,"type":"MealServed","seat":0,"cards":["feijoada","torresmo"]},{"seq":14,"at":1798184358619,"type":"AnswerAsked","seat":1},{"seq":15,"at":1798184358639,"type":"InvitationAnswered","seat":1,"add":["cachaca","doce-de-ameixa"]},{"seq":16,"at":1798184358639,"type":"BillPresented","seats":[0,1]},{"seq":17,"at":1798184358720,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["figonovon"]}},{"seq":18,"at":1798184358746,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]}},{"seq":19,"at":1798184358746,"type":"RemediesTaken","seat":0,"remedies":["figonovon"]},{"seq":20,"at":1798184358746,"type":"BillPaid","seat":0,"points":12,"bonus":1,"damage":{"heart":2,"liver":0,"stomach":5,"star":2},"diverted":0},{"seq":21,"at":1798184358746,"type":"RemediesTaken","seat":1,"remedies":["broxantol","figonovon"]},{"seq":22,"at":1798184358746,"type":"BillPaid","seat":1,"points":12,"bonus":1,"damage":{"heart":3,"liver":0,"stomach":2,"star":2},"diverted":0},{"seq":23,"at":1798184358746,"type":"TableCleared"},{"seq":24,"at":1798184358746,"type":"CardsDrawn","seat":0,"count":2,"cards":["ovo-colorido","pimenta"]},{"seq":25,"at":1798184358746,"type":"CardsDrawn","seat":1,"count":2,"cards":["cerveja","pastel"]},{"seq":26,"at":1798184358746,"type":"MealStarted","inviter":1,"guest":2},{"seq":27,"at":1798184358832,"type":"MealServed","seat":1,"cards":["batata-frita","pastel","refrigerante"]},{"seq":28,"at":1798184358832,"type":"AnswerAsked","seat":2},{"seq":29,"at":1798184358871,"type":"InvitationAnswered","seat":2,"add":["bacon","pimenta"]},{"seq":30,"at":1798184358871,"type":"BillPresented","seats":[1,2]},{"seq":31,"at":1798184358904,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":32,"at":1798184358981,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":33,"at":1798184358981,"type":"BillPaid","seat":1,"points":7,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":2,"star":1},"diverted":0},{"seq":34,"at":1798184358981,"type":"BillPaid","seat":2,"points":7,"bonus":0,"damage":{"heart":2,"liver":0,"stomach":2,"star":1},"diverted":0},{"seq":35,"at":1798184358981,"type":"TableCleared"},{"seq":36,"at":1798184358981,"type":"CardsDrawn","seat":1,"count":3,"cards":["brigadeiro","cerveja","pimenta"]},{"seq":37,"at":1798184358981,"type":"CardsDrawn","seat":2,"count":2,"cards":["bacon","figado-acebolado"]},{"seq":38,"at":1798184358981,"type":"MealStarted","inviter":2,"guest":0},{"seq":39,"at":1798184359012,"type":"MealServed","seat":2,"cards":["bacon","picanha"]},{"seq":40,"at":1798184359012,"type":"AnswerAsked","seat":0},{"seq":41,"at":1798184359080,"type":"InvitationAnswered","seat":0,"add":["farofa","ovo-colorido","pimenta"]},{"seq":42,"at":1798184359080,"type":"BillPresented","seats":[0,2]},{"seq":43,"at":1798184359099,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":["buscazia"]}},{"seq":44,"at":1798184359189,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]}},{"seq":45,"at":1798184359189,"type":"RemediesTaken","seat":2,"remedies":["buscazia"]},{"seq":46,"at":1798184359189,"type":"BillPaid","seat":2,"points":8,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":2,"star":1},"diverted":0},{"seq":47,"at":1798184359189,"type":"RemediesTaken","seat":0,"remedies":["figonovon","vomitol"]},{"seq":48,"at":1798184359189,"type":"BillPaid","seat":0,"points":0,"bonus":0,"damage":{"heart":0,"liver":0,"stomach":3,"star":0},"diverted":0},{"seq":49,"at":1798184359189,"type":"TableCleared"},{"seq":50,"at":1798184359189,"type":"CardsDrawn","seat":2,"count":2,"cards":["farofa","pudim"]},{"seq":51,"at":1798184359189,"type":"CardsDrawn","seat":0,"count":3,"cards":["cerveja","friend","vinagrete"]},{"seq":52,"at":1798184359189,"type":"InvitationsShuffled","order":[2,1,0],"bottom":0},{"seq":53,"at":1798184359189,"type":"MealStarted","inviter":0,"guest":2},{"seq":54,"at":1798184359279,"type":"MealServed","seat":0,"cards":["x-tudo"]},{"seq":55,"at":1798184359279,"type":"AnswerAsked","seat":2},{"seq":56,"at":1798184359309,"type":"InvitationAnswered","seat":2,"add":["cachaca","farofa","pudim"]},{"seq":57,"at":1798184359309,"type":"BillPresented","seats":[0,2]},{"seq":58,"at":1798184359361,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":59,"at":1798184359442,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":60,"at":1798184359442,"type":"BillPaid","seat":0,"points":10,"bonus":1,"damage":{"heart":2,"liver":5,"stomach":2,"star":0},"diverted":0},{"seq":61,"at":1798184359442,"type":"OrganLost","seat":0,"organ":"stomach"},{"seq":62,"at":1798184359442,"type":"BillPaid","seat":2,"points":10,"bonus":1,"damage":{"heart":2,"liver":5,"stomach":2,"star":0},"diverted":0},{"seq":63,"at":1798184359442,"type":"TableCleared"},{"seq":64,"at":1798184359442,"type":"RedrawAsked","seats":[0]},{"seq":65,"at":1798184359518,"type":"ChoiceMade","seat":0,"choice":{"type":"redraw","cards":["salad","vinagrete"]}},{"seq":66,"at":1798184359518,"type":"CardsDiscarded","seat":0,"cards":["salad","vinagrete"]},{"seq":67,"at":1798184359518,"type":"CardsDrawn","seat":0,"count":3,"cards":["cerveja","pizza","water"]},{"seq":68,"at":1798184359518,"type":"CardsDrawn","seat":2,"count":3,"cards":["farofa","friend","pastel"]},{"seq":69,"at":1798184359518,"type":"MealStarted","inviter":2,"guest":1},{"seq":70,"at":1798184359526,"type":"MealServed","seat":2,"cards":["calabresa"]},{"seq":71,"at":1798184359526,"type":"AnswerAsked","seat":1},{"seq":72,"at":1798184359549,"type":"InvitationAnswered","seat":1,"add":["brigadeiro","cerveja"]},{"seq":73,"at":1798184359549,"type":"BillPresented","seats":[1,2]},{"seq":74,"at":1798184359566,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":75,"at":1798184359644,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":["buscazia"]}},{"seq":76,"at":1798184359644,"type":"BillPaid","seat":2,"points":5,"bonus":0,"damage":{"heart":1,"liver":1,"stomach":1,"star":0},"diverted":0},{"seq":77,"at":1798184359644,"type":"RemediesTaken","seat":1,"remedies":["buscazia"]},{"seq":78,"at":1798184359644,"type":"BillPaid","seat":1,"points":5,"bonus":0,"damage":{"heart":0,"liver":1,"stomach":1,"star":0},"diverted":0},{"seq":79,"at":1798184359644,"type":"TableCleared"},{"seq":80,"at":1798184359644,"type":"CardsDrawn","seat":2,"count":1,"cards":["doce-de-ameixa"]},{"seq":81,"at":1798184359644,"type":"CardsDrawn","seat":1,"count":2,"cards":["brigadeiro","refrigerante"]},{"seq":82,"at":1798184359644,"type":"MealStarted","inviter":1,"guest":0},{"seq":83,"at":1798184359713,"type":"MealServed","seat":1,"cards":["cerveja"]},{"seq":84,"at":1798184359713,"type":"AnswerAsked","seat":0},{"seq":85,"at":1798184359772,"type":"InvitationAnswered","seat":0,"add":["figado-acebolado"]},{"seq":86,"at":1798184359772,"type":"BillPresented","seats":[0,1]},{"seq":87,"at":1798184359792,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":88,"at":1798184359858,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":89,"at":1798184359858,"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":0,"star":1},"diverted":0},{"seq":90,"at":1798184359858,"type":"BillPaid","seat":0,"points":4,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":0,"star":1},"diverted":0},{"seq":91,"at":1798184359858,"type":"TableCleared"},{"seq":92,"at":1798184359858,"type":"CardsDrawn","seat":1,"count":1,"cards":["vinagrete"]},{"seq":93,"at":1798184359858,"type":"CardsDrawn","seat":0,"count":1,"cards":["cerveja"]},{"seq":94,"at":1798184359858,"type":"InvitationsShuffled","order":[0,1,2],"bottom":2},{"seq":95,"at":1798184359858,"type":"MealStarted","inviter":2,"guest":0},{"seq":96,"at":1798184359923,"type":"MealServed","seat":2,"cards":["doce-de-ameixa","farofa","figado-acebolado"]},{"seq":97,"at":1798184359923,"type":"AnswerAsked","seat":0},{"seq":98,"at":1798184359998,"type":"InvitationAnswered","seat":0,"add":["cerveja"]},{"seq":99,"at":1798184359998,"type":"FriendBrought","seat":0,"card":"friend","friend":1},{"seq":100,"at":1798184359998,"type":"AnswerAsked","seat":1},{"seq":101,"at":1798184360040,"type":"InvitationAnswered","seat":1,"add":["pimenta","vinagrete"]},{"seq":102,"at":1798184360040,"type":"BillPresented","seats":[0,1,2]},{"seq":103,"at":1798184360055,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":104,"at":1798184360137,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":105,"at":1798184360256,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":106,"at":1798184360256,"type":"BillPaid","seat":2,"points":11,"bonus":1,"damage":{"heart":0,"liver":2,"stomach":1,"star":3},"diverted":0},{"seq":107,"at":1798184360256,"type":"BillPaid","seat":0,"points":11,"bonus":1,"damage":{"heart":0,"liver":2,"stomach":0,"star":4},"diverted":1},{"seq":108,"at":1798184360256,"type":"BillPaid","seat":1,"points":11,"bonus":1,"damage":{"heart":0,"liver":2,"stomach":1,"star":3},"diverted":0},{"seq":109,"at":1798184360256,"type":"TableCleared"},{"seq":110,"at":1798184360256,"type":"CardsDrawn","seat":2,"count":3,"cards":["cerveja","ovo-colorido","torresmo"]},{"seq":111,"at":1798184360256,"type":"CardsDrawn","seat":0,"count":2,"cards":["batata-frita","batata-frita"]},{"seq":112,"at":1798184360256,"type":"CardsDrawn","seat":1,"count":2,"cards":["batata-frita","water"]},{"seq":113,"at":1798184360256,"type":"MealStarted","inviter":0,"guest":1},{"seq":114,"at":1798184360359,"type":"MealServed","seat":0,"cards":["pizza"]},{"seq":115,"at":1798184360359,"type":"EveryoneJoined","card":"pizza","seats":[2]},{"seq":116,"at":1798184360359,"type":"AnswerAsked","seat":1},{"seq":117,"at":1798184360400,"type":"InvitationAnswered","seat":1,"add":["batata-frita","caipirinha"]},{"seq":118,"at":1798184360400,"type":"AnswerAsked","seat":2},{"seq":119,"at":1798184360436,"type":"InvitationAnswered","seat":2,"add":["ovo-colorido","torresmo"]},{"seq":120,"at":1798184360436,"type":"BillPresented","seats":[0,1,2]},{"seq":121,"at":1798184360455,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":["buscazia"]}},{"seq":122,"at":1798184360494,"type":"ChoiceMade","seat":0,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":123,"at":1798184360516,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":true,"remedies":[]}},{"seq":124,"at":1798184360516,"type":"BillPaid","seat":0,"points":8,"bonus":0,"damage":{"heart":3,"liver":1,"stomach":0,"star":3},"diverted":3},{"seq":125,"at":1798184360516,"type":"OrganLost","seat":0,"organ":"liver"},{"seq":126,"at":1798184360516,"type":"OrganLost","seat":0,"organ":"star"},{"seq":127,"at":1798184360516,"type":"SeatDied","seat":0,"of":"star","cards":["batata-frita","batata-frita","cerveja","cerveja","water"]},{"seq":128,"at":1798184360516,"type":"WaterPlayed","seat":1,"card":"water"},{"seq":129,"at":1798184360516,"type":"BillPaid","seat":1,"points":6,"bonus":0,"damage":{"heart":3,"liver":0,"stomach":3,"star":0},"diverted":0},{"seq":130,"at":1798184360516,"type":"RemediesTaken","seat":2,"remedies":["buscazia"]},{"seq":131,"at":1798184360516,"type":"BillPaid","seat":2,"points":8,"bonus":0,"damage":{"heart":0,"liver":2,"stomach":2,"star":0},"diverted":0},{"seq":132,"at":1798184360516,"type":"OrganLost","seat":2,"organ":"liver"},{"seq":133,"at":1798184360516,"type":"OrganLost","seat":2,"organ":"stomach"},{"seq":134,"at":1798184360516,"type":"TableCleared"},{"seq":135,"at":1798184360516,"type":"LastRoundCalled"},{"seq":136,"at":1798184360516,"type":"RedrawAsked","seats":[2]},{"seq":137,"at":1798184360541,"type":"ChoiceMade","seat":2,"choice":{"type":"redraw","cards":["cerveja","friend"]}},{"seq":138,"at":1798184360541,"type":"CardsDiscarded","seat":2,"cards":["cerveja","friend"]},{"seq":139,"at":1798184360541,"type":"CardsDrawn","seat":1,"count":3,"cards":["pizza","pudim","water"]},{"seq":140,"at":1798184360541,"type":"CardsDrawn","seat":2,"count":4,"cards":["brigadeiro","cachaca","doce-de-ameixa","water"]},{"seq":141,"at":1798184360541,"type":"MealStarted","inviter":1,"guest":2},{"seq":142,"at":1798184360639,"type":"MealServed","seat":1,"cards":["brigadeiro","pizza","refrigerante"]},{"seq":143,"at":1798184360639,"type":"AnswerAsked","seat":2},{"seq":144,"at":1798184360661,"type":"InvitationAnswered","seat":2,"add":[]},{"seq":145,"at":1798184360661,"type":"BillPresented","seats":[1,2]},{"seq":146,"at":1798184360684,"type":"ChoiceMade","seat":2,"choice":{"type":"settle","water":false,"remedies":[]}},{"seq":147,"at":1798184360761,"type":"ChoiceMade","seat":1,"choice":{"type":"settle","water":true,"remedies":[]}},{"seq":148,"at":1798184360761,"type":"WaterPlayed","seat":1,"card":"water"},{"seq":149,"at":1798184360761,"type":"BillPaid","seat":1,"points":4,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":1,"star":0},"diverted":0},{"seq":150,"at":1798184360761,"type":"OrganLost","seat":1,"organ":"stomach"},{"seq":151,"at":1798184360761,"type":"BillPaid","seat":2,"points":5,"bonus":0,"damage":{"heart":1,"liver":0,"stomach":0,"star":3},"diverted":3},{"seq":152,"at":1798184360761,"type":"TableCleared"},{"seq":153,"at":1798184360761,"type":"RedrawAsked","seats":[1]},{"seq":154,"at":1798184360847,"type":"ChoiceMade","seat":1,"choice":{"type":"redraw","cards":["pudim"]}},{"seq":155,"at":1798184360847,"type":"CardsDiscarded","seat":1,"cards":["pudim"]},{"seq":156,"at":1798184360847,"type":"CardsDrawn","seat":1,"count":5,"cards":["caipirinha","picanha","torresmo","vinagrete","x-tudo"]},{"seq":157,"at":1798184360847,"type":"MatchEnded","by":"last-round","winners":[2],"places":[3,2,1]}],"attempts":[{"seat":1,"command":{"type":"serve","cards":[]},"prompt":"0","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358487,"outcome":"stale"},{"seat":0,"command":{"type":"serve","cards":["feijoada","torresmo"]},"prompt":"1","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358619,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":["cachaca","doce-de-ameixa"],"salad":false,"water":false},"prompt":"2","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358639,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":["figonovon"]},"prompt":"3","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358720,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":["broxantol","figonovon"]},"prompt":"3","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358746,"outcome":"accepted"},{"seat":1,"command":{"type":"serve","cards":["batata-frita","pastel","refrigerante"]},"prompt":"4","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358832,"outcome":"accepted"},{"seat":2,"command":{"type":"answer","add":["bacon","pimenta"],"salad":false,"water":false},"prompt":"5","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358843,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"6","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358891,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"6","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358981,"outcome":"accepted"},{"seat":2,"command":{"type":"serve","cards":["bacon","picanha"]},"prompt":"7","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184358993,"outcome":"accepted"},{"seat":0,"command":{"type":"answer","add":["farofa","ovo-colorido","pimenta"],"salad":false,"water":false},"prompt":"8","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359080,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":["buscazia"]},"prompt":"9","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359088,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":["figonovon","vomitol"]},"prompt":"9","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359189,"outcome":"accepted"},{"seat":0,"command":{"type":"serve","cards":["x-tudo"]},"prompt":"10","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359279,"outcome":"accepted"},{"seat":2,"command":{"type":"answer","add":["cachaca","farofa","pudim"],"salad":false,"water":false},"prompt":"11","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359291,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"12","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359335,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"12","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359442,"outcome":"accepted"},{"seat":0,"command":{"type":"redraw","cards":["salad","vinagrete"]},"prompt":"13","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359518,"outcome":"accepted"},{"seat":2,"command":{"type":"serve","cards":["calabresa"]},"prompt":"14","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359524,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":["brigadeiro","cerveja"],"salad":false,"water":false},"prompt":"15","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359549,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"16","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359557,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":["buscazia"]},"prompt":"16","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359644,"outcome":"accepted"},{"seat":1,"command":{"type":"serve","cards":["cerveja"]},"prompt":"17","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359713,"outcome":"accepted"},{"seat":0,"command":{"type":"answer","add":["figado-acebolado"],"salad":false,"water":false},"prompt":"18","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359772,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"19","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359792,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"19","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359858,"outcome":"accepted"},{"seat":2,"command":{"type":"serve","cards":["doce-de-ameixa","farofa","figado-acebolado"]},"prompt":"20","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359889,"outcome":"accepted"},{"seat":0,"command":{"type":"answer","add":["cerveja"],"salad":false,"water":false,"friend":1},"prompt":"21","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184359998,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":["pimenta","vinagrete"],"salad":false,"water":false},"prompt":"22","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360040,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"23","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360052,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"23","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360137,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"23","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360256,"outcome":"accepted"},{"seat":0,"command":{"type":"serve","cards":["pizza"]},"prompt":"24","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360359,"outcome":"accepted"},{"seat":1,"command":{"type":"answer","add":["batata-frita","caipirinha"],"salad":false,"water":false},"prompt":"25","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360400,"outcome":"accepted"},{"seat":2,"command":{"type":"answer","add":["ovo-colorido","torresmo"],"salad":false,"water":false},"prompt":"26","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360425,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":["buscazia"]},"prompt":"27","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360454,"outcome":"accepted"},{"seat":0,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"27","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360493,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":true,"remedies":[]},"prompt":"27","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360516,"outcome":"accepted"},{"seat":2,"command":{"type":"redraw","cards":["cerveja","friend"]},"prompt":"28","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360541,"outcome":"accepted"},{"seat":1,"command":{"type":"serve","cards":["brigadeiro","pizza","refrigerante"]},"prompt":"29","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360639,"outcome":"accepted"},{"seat":2,"command":{"type":"answer","add":[],"salad":false,"water":false},"prompt":"30","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360650,"outcome":"accepted"},{"seat":2,"command":{"type":"settle","water":false,"remedies":[]},"prompt":"31","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360674,"outcome":"accepted"},{"seat":1,"command":{"type":"settle","water":true,"remedies":[]},"prompt":"31","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360761,"outcome":"accepted"},{"seat":1,"command":{"type":"redraw","cards":["pudim"]},"prompt":"32","node":"ddn2sqb5gq35u8g6","arrivedAt":1798184360847,"outcome":"accepted"}],"attemptsLeftOut":0,"key":"ab0dd3b96b5354bfde6cc069e32bb56747c5477f09a9819f775f7aac16704b02","signature":"4cf6c120d3c4e7206c91ef576ee7c2889d07fa7afa579b6325efc04aa3f8b2042307840a06149f03b153445757d63c4cfc0fcba67856fae2ce39c46f48b65103"}');


--
-- Data for Name: refolds; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: refused_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (1, 'kkfqz2hb769wwhjh', 1, '74b2237d-9bf4-46c4-ad58-ae5cd6a73032', '6', '{"type":"counter","card":"oh-come-on"}', 'ddn2sqb5gq35u8g6', 1798184320481, 'stale', NULL, 25, '7');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (2, 'kkfqz2hb769wwhjh', 1, 'b183f88c-53ad-4f05-a649-c05479187be7', '37', '{"type":"counter","card":"oh-come-on"}', 'ddn2sqb5gq35u8g6', 1798184322739, 'stale', NULL, 116, '38');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (3, 'kkfqz2hb769wwhjh', 2, '5422bda0-970a-4e6c-adf4-e5b5eb28ebf4', '63', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184325609, 'stale', NULL, 193, '64');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (4, 'kkfqz2hb769wwhjh', 1, 'ca234372-9e5e-43d1-81a1-c8b466c5c6fb', '74', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184326233, 'stale', NULL, 227, '75');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (5, 'kkfqz2hb769wwhjh', 1, 'a7d7aa95-fa77-4560-92fa-dd8a29f14f74', '79', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184326501, 'stale', NULL, 242, '80');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (6, 'kkfqz2hb769wwhjh', 1, '4985120e-be9c-4d6d-9f27-c778630d8979', '97', '{"type":"veto","card":"not-in-this-cinema"}', 'ddn2sqb5gq35u8g6', 1798184327800, 'stale', NULL, 300, '98');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (7, 'kkfqz2hb769wwhjh', 0, 'd0b13576-40d9-4ca8-8b62-cbcfc6c74bbf', '131', '{"type":"veto","card":"not-in-this-cinema"}', 'ddn2sqb5gq35u8g6', 1798184330053, 'stale', NULL, 403, '132');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (8, 'kkfqz2hb769wwhjh', 3, 'dc39fa3e-a15d-4ddf-a4e3-77c1d6d26480', '134', '{"type":"counter","card":"yes-in-this-one"}', 'ddn2sqb5gq35u8g6', 1798184330230, 'stale', NULL, 411, '135');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (9, 'kkfqz2hb769wwhjh', 1, '499f9153-0f22-4ff9-8c5c-b766e22d0d3e', '166', '{"type":"counter","card":"oh-come-on"}', 'ddn2sqb5gq35u8g6', 1798184331907, 'stale', NULL, 501, '167');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (10, 'kkfqz2hb769wwhjh', 1, '6f01b4e8-80c0-4b6f-8a32-f93560548dbd', '184', '{"type":"counter","card":"oh-come-on"}', 'ddn2sqb5gq35u8g6', 1798184333084, 'stale', NULL, 557, '185');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (11, 'kkfqz2hb769wwhjh', 0, '1deb6f81-77f8-4b34-aa88-4850d8303c3c', '188', '{"type":"veto","card":"not-in-this-cinema"}', 'ddn2sqb5gq35u8g6', 1798184333341, 'stale', NULL, 570, '189');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (12, 'kkfqz2hb769wwhjh', 1, 'ff67e82d-9766-404e-8335-47bd6d6f4353', '193', '{"type":"veto","card":"not-in-this-cinema"}', 'ddn2sqb5gq35u8g6', 1798184333659, 'stale', NULL, 584, '194');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (13, 'kkfqz2hb769wwhjh', 1, 'aad71af0-3bda-4fc8-8efb-0b9eae5aea20', '200', '{"type":"defend","card":"butter-extinguisher"}', 'ddn2sqb5gq35u8g6', 1798184334056, 'stale', NULL, 604, '201');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (14, 'kkfqz2hb769wwhjh', 1, '7025e436-9329-4882-b3d2-3186afd5b274', '229', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184335861, 'stale', NULL, 689, '230');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (15, 'kkfqz2hb769wwhjh', 1, '8debb839-324c-4b05-a268-9d7f83a4b82e', '234', '{"type":"veto","card":"not-in-this-cinema"}', 'ddn2sqb5gq35u8g6', 1798184336097, 'stale', NULL, 705, '235');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (16, 'kkfqz2hb769wwhjh', 1, 'abfa21e5-2ef2-471b-863b-971094ee2e10', '239', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184336354, 'stale', NULL, 720, '240');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (17, 'kkfqz2hb769wwhjh', 1, '2105e8f0-4c8a-4d17-9bca-3a0ca5288589', '254', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184337423, 'stale', NULL, 768, '255');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (18, 'kkfqz2hb769wwhjh', 1, 'fe341a44-20bb-4228-8404-57fd9a01f22b', '265', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184338099, 'stale', NULL, 799, '266');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (19, 'kkfqz2hb769wwhjh', 1, '3ed16f23-9818-4da2-96fc-e2b1321bfc32', '271', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184338433, 'stale', NULL, 816, '272');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (20, '9rs4592dx648jqef', 0, '22f7f098-21e5-4366-9190-a1f9b1914516', '22', '{"type":"defend","card":"butter-smear"}', 'ddn2sqb5gq35u8g6', 1798184341016, 'stale', NULL, 71, '23');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (21, '9rs4592dx648jqef', 0, 'b9f1c036-daef-4308-9f3b-bcb39850b5a8', '93', '{"type":"veto","card":"hands-off"}', 'ddn2sqb5gq35u8g6', 1798184344944, 'stale', NULL, 287, '94');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (22, '9rs4592dx648jqef', 0, 'cb3dfd47-d8a8-4c64-aa41-65de996c7185', '140', '{"type":"counter","card":"oh-come-on"}', 'ddn2sqb5gq35u8g6', 1798184347673, 'stale', NULL, 428, '141');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (23, '23guysuu58568say', 1, 'late', '0', '{"type":"draw"}', 'ddn2sqb5gq35u8g6', 1798184349199, 'stale', NULL, 8, '2');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (24, 'mvaz9vfnu32ufzqn', 1, 'late', '0', '{"type":"draw"}', 'ddn2sqb5gq35u8g6', 1798184354032, 'stale', NULL, 6, '1');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (25, 'mvaz9vfnu32ufzqn', 1, 'f7b8976a-5e75-4227-993f-941348991933', '60', '{"type":"pass"}', 'ddn2sqb5gq35u8g6', 1798184356476, 'stale', NULL, 232, '61');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (26, 'kfkdgmkz5a7waw34', 1, 'late', '0', '{"type":"serve","cards":[]}', 'ddn2sqb5gq35u8g6', 1798184358487, 'stale', NULL, 10, '1');
INSERT INTO public.refused_attempts OVERRIDING SYSTEM VALUE VALUES (27, 's6hffgk6nybcg6vk', 1, 'late', '0', '{"type":"serve","cards":[]}', 'ddn2sqb5gq35u8g6', 1798184361507, 'stale', NULL, 10, '1');


--
-- Data for Name: remarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.remarks VALUES ('23guysuu58568say', 1, 0, 8, 1798184349119, NULL, 'It’s on me', NULL);
INSERT INTO public.remarks VALUES ('mvaz9vfnu32ufzqn', 1, 0, 6, 1798184354005, NULL, 'It’s on me', NULL);
INSERT INTO public.remarks VALUES ('kfkdgmkz5a7waw34', 1, 0, 10, 1798184358435, NULL, 'It’s on me', NULL);
INSERT INTO public.remarks VALUES ('s6hffgk6nybcg6vk', 1, 0, 10, 1798184361418, NULL, 'It’s on me', NULL);


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES (1, 'ugz58ehsyeutyk9j', 't3kq6qtwbqb9wga7', '', 0, 'Look at this name', '{"name" : "Lout", "said" : []}', 1798184319648, NULL);


--
-- Data for Name: rescues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 20, 'emvjy9cvn737rn3c', 's8tymccq4sbr63cd', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 127, 'pjp4k9ym5twqshmf', 'ugz58ehsyeutyk9j', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 313, 'emvjy9cvn737rn3c', 's8tymccq4sbr63cd', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 418, 'ugz58ehsyeutyk9j', 'emvjy9cvn737rn3c', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 422, 'pjp4k9ym5twqshmf', 'emvjy9cvn737rn3c', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 424, 's8tymccq4sbr63cd', 'emvjy9cvn737rn3c', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 510, 'ugz58ehsyeutyk9j', 'emvjy9cvn737rn3c', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 736, 'emvjy9cvn737rn3c', 's8tymccq4sbr63cd', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 804, 's8tymccq4sbr63cd', 'ugz58ehsyeutyk9j', 1798184339001);
INSERT INTO public.rescues VALUES ('kkfqz2hb769wwhjh', 835, 's8tymccq4sbr63cd', 'emvjy9cvn737rn3c', 1798184339001);
INSERT INTO public.rescues VALUES ('9rs4592dx648jqef', 36, 'emvjy9cvn737rn3c', 's8tymccq4sbr63cd', 1798184348618);
INSERT INTO public.rescues VALUES ('9rs4592dx648jqef', 48, 'ugz58ehsyeutyk9j', 'pjp4k9ym5twqshmf', 1798184348618);
INSERT INTO public.rescues VALUES ('9rs4592dx648jqef', 312, 'ugz58ehsyeutyk9j', 'pjp4k9ym5twqshmf', 1798184348618);
INSERT INTO public.rescues VALUES ('9rs4592dx648jqef', 415, 's8tymccq4sbr63cd', 'emvjy9cvn737rn3c', 1798184348618);
INSERT INTO public.rescues VALUES ('9rs4592dx648jqef', 435, 'ugz58ehsyeutyk9j', 'pjp4k9ym5twqshmf', 1798184348618);
INSERT INTO public.rescues VALUES ('9rs4592dx648jqef', 437, 'emvjy9cvn737rn3c', 's8tymccq4sbr63cd', 1798184348618);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sessions VALUES ('aac8e11498d513a668d7990f299607e2658068eae7bfcf08409fb52d3622c1b5', 'fbd88pv5bffhgp7n', 'ky6cprmcfuu75ev7', 1798184313353);
INSERT INTO public.sessions VALUES ('5fd48f9457579d35935d3f2c4d0a1bf06793568aa2f992a126d686ed263e203c', 'sd8tzwfft2e2ehun', 'ugz58ehsyeutyk9j', 1798184314816);
INSERT INTO public.sessions VALUES ('9e25b5f96b79b43a479440ae709b16c50658f93b8a6f297aa51ab4aad8650815', '36kn2n48hy666pae', 'pjp4k9ym5twqshmf', 1798184314956);
INSERT INTO public.sessions VALUES ('5a48db05e1c81034045b6214301bb1b21dbfef165a4615c147ed964a9d47f6b7', 'zyk74b8bsvtmww44', 's8tymccq4sbr63cd', 1798184315491);
INSERT INTO public.sessions VALUES ('467551287f3a294aa7ba1c13bf9665816b590ba269944672c34f446dbf94939c', '4ykkc3448rwzpeq9', 'emvjy9cvn737rn3c', 1798184315714);
INSERT INTO public.sessions VALUES ('e00c2ae4ac2862dda67cbb5c3c723957aa5c9a815b0c3ab8563d560b8d110f34', 'h62p8wxt6m5dfej7', '3sqbvkruxp9y4cn4', 1798184315765);
INSERT INTO public.sessions VALUES ('d331dc280625e90f91aa2aa709eb10469da6687457e85e5f22ae4d095b35fc8f', 'fxbzj4y29wnamq8m', 'ky6cprmcfuu75ev7', 1798184316743);
INSERT INTO public.sessions VALUES ('d8984ce77c8e61570b042da122484e4f657d5bd8f7cad738b9ec58d3d432d6e6', '96mrusu2smchfbxz', 'kqtf7mbqzvzxdyp7', 1798184319004);
INSERT INTO public.sessions VALUES ('69c7b0139255f68f740cdd094ef25f77f306ff7ea5729cf91070d944d8eb560f', '2c79p355n6mt2wmw', 't3kq6qtwbqb9wga7', 1798184319592);


--
-- Data for Name: signing_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signing_keys VALUES (1, 'ab0dd3b96b5354bfde6cc069e32bb56747c5477f09a9819f775f7aac16704b02', '63d3cc72d757f52ba4f8cdd08d1bcbc372511386f0fa0fc7bcf83ba37cc8cf9a');


--
-- Data for Name: table_members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.table_members VALUES ('r73qm3zez9es5s9n', 'ugz58ehsyeutyk9j', NULL);
INSERT INTO public.table_members VALUES ('r73qm3zez9es5s9n', 'emvjy9cvn737rn3c', NULL);
INSERT INTO public.table_members VALUES ('r73qm3zez9es5s9n', 'pjp4k9ym5twqshmf', NULL);
INSERT INTO public.table_members VALUES ('r73qm3zez9es5s9n', 's8tymccq4sbr63cd', NULL);
INSERT INTO public.table_members VALUES ('xynpa45b5fcwspme', 'ugz58ehsyeutyk9j', NULL);
INSERT INTO public.table_members VALUES ('xynpa45b5fcwspme', 'emvjy9cvn737rn3c', NULL);
INSERT INTO public.table_members VALUES ('xynpa45b5fcwspme', 'pjp4k9ym5twqshmf', NULL);
INSERT INTO public.table_members VALUES ('xynpa45b5fcwspme', 's8tymccq4sbr63cd', NULL);
INSERT INTO public.table_members VALUES ('66czmw9p3gs3546m', 'ugz58ehsyeutyk9j', NULL);
INSERT INTO public.table_members VALUES ('66czmw9p3gs3546m', '3sqbvkruxp9y4cn4', NULL);
INSERT INTO public.table_members VALUES ('u68gfegzkgfnth3a', 'ugz58ehsyeutyk9j', NULL);
INSERT INTO public.table_members VALUES ('u68gfegzkgfnth3a', 'emvjy9cvn737rn3c', NULL);
INSERT INTO public.table_members VALUES ('u68gfegzkgfnth3a', '3sqbvkruxp9y4cn4', NULL);
INSERT INTO public.table_members VALUES ('4um34xfhmx3zw3wv', 'ugz58ehsyeutyk9j', NULL);
INSERT INTO public.table_members VALUES ('4um34xfhmx3zw3wv', '3sqbvkruxp9y4cn4', NULL);
INSERT INTO public.table_members VALUES ('a4nkj3767tba6uq5', 'ugz58ehsyeutyk9j', NULL);
INSERT INTO public.table_members VALUES ('a4nkj3767tba6uq5', 'emvjy9cvn737rn3c', NULL);
INSERT INTO public.table_members VALUES ('a4nkj3767tba6uq5', '3sqbvkruxp9y4cn4', NULL);
INSERT INTO public.table_members VALUES ('dj7k57svvp984sq4', 'ugz58ehsyeutyk9j', NULL);
INSERT INTO public.table_members VALUES ('dj7k57svvp984sq4', '3sqbvkruxp9y4cn4', NULL);


--
-- Data for Name: table_seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.table_seats VALUES ('r73qm3zez9es5s9n', 0, 'ugz58ehsyeutyk9j', NULL, 'nonce-0', true, 1798184319928);
INSERT INTO public.table_seats VALUES ('r73qm3zez9es5s9n', 1, 'emvjy9cvn737rn3c', NULL, 'nonce-1', true, 1798184319953);
INSERT INTO public.table_seats VALUES ('r73qm3zez9es5s9n', 2, 'pjp4k9ym5twqshmf', NULL, 'nonce-2', true, 1798184319988);
INSERT INTO public.table_seats VALUES ('r73qm3zez9es5s9n', 3, 's8tymccq4sbr63cd', NULL, 'nonce-3', true, 1798184320034);
INSERT INTO public.table_seats VALUES ('xynpa45b5fcwspme', 0, 'ugz58ehsyeutyk9j', NULL, 'nonce-0', true, 1798184339636);
INSERT INTO public.table_seats VALUES ('xynpa45b5fcwspme', 1, 'emvjy9cvn737rn3c', NULL, 'nonce-1', true, 1798184339661);
INSERT INTO public.table_seats VALUES ('xynpa45b5fcwspme', 2, 'pjp4k9ym5twqshmf', NULL, 'nonce-2', true, 1798184339699);
INSERT INTO public.table_seats VALUES ('xynpa45b5fcwspme', 3, 's8tymccq4sbr63cd', NULL, 'nonce-3', true, 1798184339740);
INSERT INTO public.table_seats VALUES ('66czmw9p3gs3546m', 0, 'ugz58ehsyeutyk9j', NULL, NULL, true, 1798184348885);
INSERT INTO public.table_seats VALUES ('66czmw9p3gs3546m', 1, '3sqbvkruxp9y4cn4', NULL, 'nonce-0', true, 1798184348948);
INSERT INTO public.table_seats VALUES ('66czmw9p3gs3546m', 2, NULL, 'normal', NULL, true, 1798184348886);
INSERT INTO public.table_seats VALUES ('u68gfegzkgfnth3a', 0, 'ugz58ehsyeutyk9j', NULL, NULL, true, 1798184353614);
INSERT INTO public.table_seats VALUES ('u68gfegzkgfnth3a', 1, '3sqbvkruxp9y4cn4', NULL, 'nonce-0', true, 1798184353822);
INSERT INTO public.table_seats VALUES ('u68gfegzkgfnth3a', 2, NULL, 'normal', NULL, true, 1798184353614);
INSERT INTO public.table_seats VALUES ('4um34xfhmx3zw3wv', 0, 'ugz58ehsyeutyk9j', NULL, NULL, true, 1798184358186);
INSERT INTO public.table_seats VALUES ('4um34xfhmx3zw3wv', 1, '3sqbvkruxp9y4cn4', NULL, 'nonce-0', true, 1798184358264);
INSERT INTO public.table_seats VALUES ('4um34xfhmx3zw3wv', 2, NULL, 'normal', NULL, true, 1798184358186);
INSERT INTO public.table_seats VALUES ('a4nkj3767tba6uq5', 0, 'ugz58ehsyeutyk9j', NULL, NULL, true, 1798184361125);
INSERT INTO public.table_seats VALUES ('a4nkj3767tba6uq5', 1, '3sqbvkruxp9y4cn4', NULL, 'nonce-0', true, 1798184361288);
INSERT INTO public.table_seats VALUES ('a4nkj3767tba6uq5', 2, NULL, 'normal', NULL, true, 1798184361125);
INSERT INTO public.table_seats VALUES ('dj7k57svvp984sq4', 0, 'ugz58ehsyeutyk9j', NULL, NULL, true, 1798184364501);
INSERT INTO public.table_seats VALUES ('dj7k57svvp984sq4', 1, '3sqbvkruxp9y4cn4', NULL, 'nonce-0', true, 1798184364544);


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tables VALUES ('r73qm3zez9es5s9n', 'popcorn', 4, NULL, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25}', false, 'public', '5pb2njzyegssmhj2', true, NULL, '12658cc1af1ad94d4c656d5b82cbb772a404668c10d1d1345de8f72f8fc5147c', 'b9d4605d1a43497365b830d83b658de1b745cafaa79bd7f39f54bd327ed9f813', 'kkfqz2hb769wwhjh', NULL, 1798184320047);
INSERT INTO public.tables VALUES ('xynpa45b5fcwspme', 'popcorn', 4, NULL, '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":30000,"windowMs":50,"sealed":true,"botMs":25}', false, 'public', '6ucvjnkq8yjgwpna', true, NULL, '75ef6cc2c67a51c7db0944b99f4c56987d3755ad5c1e356664aeaf7cf4ea7511', '17baef9b77818d154a55d72b333285d6ad35eb340d9e983f3e8229bf86c043b0', '9rs4592dx648jqef', NULL, 1798184339746);
INSERT INTO public.tables VALUES ('66czmw9p3gs3546m', 'popcorn', 3, 'ugz58ehsyeutyk9j', '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'public', 'r36ne93n7tbmutaa', false, NULL, '6494cc6916e30f3e03cb944decd9886c5debec08ea04842fb23ee641107dac73', 'aa2d582daa9aafa51e47809b00ac7cceba16ef4fd94e69207a54e85d5954951f', '23guysuu58568say', NULL, 1798184348951);
INSERT INTO public.tables VALUES ('u68gfegzkgfnth3a', 'popcorn', 3, 'ugz58ehsyeutyk9j', '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'private', 'nw2z2awpgh49py5g', false, NULL, '66c04da222fe28a9f7101a076978ab0642ec5a7bb2bddcb6837321884bbeb227', '15a5a51b7fc6b01e9cde19dd5a1bcb137e72a10449c7255f258e2d0a9a59e618', 'mvaz9vfnu32ufzqn', NULL, 1798184353830);
INSERT INTO public.tables VALUES ('4um34xfhmx3zw3wv', 'happy-hour', 3, 'ugz58ehsyeutyk9j', '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'public', '6b7cz377a27unek2', false, NULL, '233185afccb2a8bf1fea308deb1eafd63d93ee69c45e747a62e70f8934ca65c1', '54f07f04529e61a666e05c7cda6520b5375caeecc5638aef76c609989f094977', 'kfkdgmkz5a7waw34', NULL, 1798184358279);
INSERT INTO public.tables VALUES ('a4nkj3767tba6uq5', 'happy-hour', 3, 'ugz58ehsyeutyk9j', '2284a00d355041cca03e5b8290c39482e5b95ad978608753ff514e8debb060fe', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'private', 'cfrrb4pdg47ma6sq', false, NULL, '0c0e2f2fcbec1b2d2462c70691b17196dba4f67a21587b06327d30a06c28ce60', 'b5dc2c12220d6a995cf9ac17ce6391f75afa34190cb15166435b9d35ab20748b', 's6hffgk6nybcg6vk', NULL, 1798184361300);
INSERT INTO public.tables VALUES ('dj7k57svvp984sq4', 'popcorn', 2, 'ugz58ehsyeutyk9j', '3f3ee4f665038c6cbbe0d9e55ce03a3dca9a2a1a1efe5ab8089b08b99b0da101', '{"moveMs":86400000,"windowMs":60000,"sealed":false,"botMs":0}', false, 'unlisted', 'b8abk2zw3z5rrnjh', false, NULL, '14a1757669fa28684fca5bb6408e4c9c3a78f3aba1cc337b938325f0479f4a18', '23c761949659a9ab7910a62da5d543ea6b3d0c4f67b9f6fad3eab6cc259e48cd', 'yvpnrwf4j49sge2c', NULL, 1798184364545);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('ugz58ehsyeutyk9j', 'Ada', 'ada', 'scrypt$32768$8$3$vfNj_e4LXAHkprJ0lfkzLQ$w_rER3YpPZa0n-qogcQn-AQQq3jVZLuMtDdrfYwOjJw', '73bf351f82aac9fc78d41e19f8d44e93c15cf05279c40db987689091af1e9fd1', 1798184314816, 'player');
INSERT INTO public.users VALUES ('pjp4k9ym5twqshmf', 'Celina', 'celina', 'scrypt$32768$8$3$9QXbP0VWNhbvCcIIEhTm0g$SqdhJ4ayFioOM13rEVK3Ocf9Q4bsMGCb84rontDyR-8', 'ddf13e70d748b32a462a482d2142fcdde23b1b81af4665a1ee66fa1c89f10642', 1798184314956, 'player');
INSERT INTO public.users VALUES ('s8tymccq4sbr63cd', 'Żaneta', 'żaneta', 'scrypt$32768$8$3$QW08RLCtIaXnuwMQ6PwUjQ$4QUXg2Z_ACkPJbiW9wAI0SWvWqWxxUkSfHWalt54rpY', '3da949dc5265a899b322072789f81867740f487a0892cc386ac545d7fb8efc43', 1798184315491, 'player');
INSERT INTO public.users VALUES ('emvjy9cvn737rn3c', 'Bruno', 'bruno', 'scrypt$32768$8$3$5-0B1qfAfH_ED9osySMN5w$CBdR-Hfaf6fZ81Zluzzhq755n1Lmb8WWc_iHGRoeXvs', 'b5b88a5a1bb4a0b25f2a5eb8b10ef1e2891ec9f5e91f89f4fd018285618de3de', 1798184315714, 'player');
INSERT INTO public.users VALUES ('3sqbvkruxp9y4cn4', 'Passer By', NULL, NULL, NULL, 1798184315765, 'player');
INSERT INTO public.users VALUES ('ky6cprmcfuu75ev7', 'admin', 'admin', 'scrypt$32768$8$3$f6Mmxd6rC1S8hBRXPOhmjA$-g67iRQcncRGTGZybuykbDCLC9xu5XoGlfbnRsbwPv8', '7fa89b7041d4445c8bb869f39d5d273024396106593e2063eea19913daf22d55', 1798184313353, 'admin');
INSERT INTO public.users VALUES ('t3kq6qtwbqb9wga7', 'Lout', 'lout', 'scrypt$32768$8$3$I_oFLCW4Lw8graIleNXITQ$CbvDtniLhvsKECcx5KA0LHucg2fpxU6TV0OP1u5OkQ8', '2e17484831e81dd19846a4570c488922ce3247603526b38f88fa59bded500f85', 1798184319592, 'player');
INSERT INTO public.users VALUES ('kqtf7mbqzvzxdyp7', 'Marta', 'marta', 'scrypt$32768$8$3$EQrElX7KwH9LhUOCV7WX9w$jLWJIOFkxKUI5rBrMyIf78QWh0IAlNT4mf1ezBGaxsQ', '8c59922fd5a1a788cfc904b9d8de4bfbbf5d1208cd207491bddc92af5b00fc13', 1798184319004, 'moderator');


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.messages_id_seq', 12, true);


--
-- Name: migrations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.migrations_id_seq', 4, true);


--
-- Name: moderation_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.moderation_log_id_seq', 9, true);


--
-- Name: observations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.observations_id_seq', 1, false);


--
-- Name: outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.outbox_id_seq', 1, false);


--
-- Name: refused_attempts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.refused_attempts_id_seq', 27, true);


--
-- Name: reports_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reports_id_seq', 1, true);


--
-- Name: migrations PK_8c82d7f526340ab734260ea46be; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);


--
-- Name: admin_invitations admin_invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.admin_invitations
    ADD CONSTRAINT admin_invitations_pkey PRIMARY KEY (code_hash);


--
-- Name: bulletins bulletins_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bulletins
    ADD CONSTRAINT bulletins_pkey PRIMARY KEY (node, number);


--
-- Name: card_sets card_sets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.card_sets
    ADD CONSTRAINT card_sets_pkey PRIMARY KEY (hash);


--
-- Name: commits commits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (match_id, number);


--
-- Name: disputes disputes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (id);


--
-- Name: handovers handovers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_pkey PRIMARY KEY (match_id);


--
-- Name: heartbeats heartbeats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (node);


--
-- Name: match_seats match_seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_pkey PRIMARY KEY (match_id, seat);


--
-- Name: matches matches_game_result_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_game_result_number_key UNIQUE (game, result_number);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: measures measures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_pkey PRIMARY KEY (id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: moderation_log moderation_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moderation_log
    ADD CONSTRAINT moderation_log_pkey PRIMARY KEY (id);


--
-- Name: nodes nodes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);


--
-- Name: observations observations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.observations
    ADD CONSTRAINT observations_pkey PRIMARY KEY (id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: queue_entries queue_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue_entries
    ADD CONSTRAINT queue_entries_pkey PRIMARY KEY (user_id);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id, game);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (match_id);


--
-- Name: refolds refolds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refolds
    ADD CONSTRAINT refolds_pkey PRIMARY KEY (game);


--
-- Name: refused_attempts refused_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refused_attempts
    ADD CONSTRAINT refused_attempts_pkey PRIMARY KEY (id);


--
-- Name: remarks remarks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_pkey PRIMARY KEY (match_id, seat, number);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);


--
-- Name: rescues rescues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rescues
    ADD CONSTRAINT rescues_pkey PRIMARY KEY (match_id, seq);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);


--
-- Name: signing_keys signing_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (number);


--
-- Name: signing_keys signing_keys_public_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_public_key_key UNIQUE (public_key);


--
-- Name: table_members table_members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_members
    ADD CONSTRAINT table_members_pkey PRIMARY KEY (table_id, user_id);


--
-- Name: table_seats table_seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_pkey PRIMARY KEY (table_id, seat);


--
-- Name: table_seats table_seats_table_id_user_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_table_id_user_id_key UNIQUE (table_id, user_id);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


--
-- Name: users users_name_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_name_key_key UNIQUE (name_key);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: archive; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archive ON public.matches USING btree (started_at, id) WHERE ((rated IS NOT NULL) AND (visibility = 'public'::text));


--
-- Name: archive_by_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archive_by_game ON public.matches USING btree (game, started_at, id) WHERE ((rated IS NOT NULL) AND (visibility = 'public'::text));


--
-- Name: archive_by_ranking; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX archive_by_ranking ON public.matches USING btree (ranked, started_at, id) WHERE ((rated IS NOT NULL) AND (visibility = 'public'::text));


--
-- Name: disputes_by_chain; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disputes_by_chain ON public.disputes USING btree (match_id, chain);


--
-- Name: disputes_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disputes_by_time ON public.disputes USING btree (at, id);


--
-- Name: disputes_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX disputes_by_user ON public.disputes USING btree (user_id, at, id);


--
-- Name: distinct_reports; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX distinct_reports ON public.reports USING btree (reporter_id, user_id, table_id, message_id, md5((evidence)::text)) WHERE (closed_at IS NULL);


--
-- Name: former_names; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX former_names ON public.measures USING btree (former_key) WHERE (former_key IS NOT NULL);


--
-- Name: gathering_tables; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX gathering_tables ON public.tables USING btree (touched_at) WHERE (match_id IS NULL);


--
-- Name: hidden_messages; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hidden_messages ON public.messages USING btree (hidden_by) WHERE (hidden_by IS NOT NULL);


--
-- Name: hidden_remarks; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hidden_remarks ON public.remarks USING btree (hidden_by) WHERE (hidden_by IS NOT NULL);


--
-- Name: histories; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX histories ON public.match_seats USING btree (user_id, started_at, match_id);


--
-- Name: leaderboards; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX leaderboards ON public.ratings USING btree (game, rating, user_id) WHERE (NOT provisional);


--
-- Name: leavings; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX leavings ON public.match_seats USING btree (user_id, left_ranked_at) WHERE (left_ranked_at IS NOT NULL);


--
-- Name: live_matches; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_matches ON public.matches USING btree (id) WHERE (ended_at IS NULL);


--
-- Name: live_public_matches; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_public_matches ON public.matches USING btree (started_at, id) WHERE ((ended_at IS NULL) AND (visibility = 'public'::text));


--
-- Name: matches_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX matches_by_table ON public.matches USING btree (table_id);


--
-- Name: measures_by_match; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX measures_by_match ON public.measures USING btree (match_id) WHERE (match_id IS NOT NULL);


--
-- Name: measures_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX measures_by_time ON public.measures USING btree (at, id);


--
-- Name: measures_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX measures_by_user ON public.measures USING btree (user_id, at) WHERE (user_id IS NOT NULL);


--
-- Name: messages_by_audience; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_audience ON public.messages USING btree (audience_of, id) WHERE (audience_of IS NOT NULL);


--
-- Name: messages_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_table ON public.messages USING btree (table_id, id);


--
-- Name: messages_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_user ON public.messages USING btree (user_id);


--
-- Name: observations_by_match; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX observations_by_match ON public.observations USING btree (match_id);


--
-- Name: open_disputes; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_disputes ON public.disputes USING btree (urgency, id) WHERE (verdict_id IS NULL);


--
-- Name: open_reports; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_reports ON public.reports USING btree (id) WHERE (closed_at IS NULL);


--
-- Name: open_tables; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_tables ON public.tables USING btree (touched_at, id) WHERE ((match_id IS NULL) AND (visibility = 'public'::text) AND (NOT ranked));


--
-- Name: outbox_by_match; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_match ON public.outbox USING btree (match_id, number);


--
-- Name: public_histories; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX public_histories ON public.match_seats USING btree (user_id, started_at, match_id) WHERE ((place IS NOT NULL) AND listed);


--
-- Name: queue_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX queue_by_table ON public.queue_entries USING btree (table_id);


--
-- Name: rated_pairs; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rated_pairs ON public.matches USING btree (game, pair, ended_at) WHERE ((pair IS NOT NULL) AND (rated = 'yes'::text));


--
-- Name: rating_graphs; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rating_graphs ON public.match_seats USING btree (user_id, game, result_number) WHERE (rating_after IS NOT NULL);


--
-- Name: ready_checks; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ready_checks ON public.tables USING btree (ready_by) WHERE (ready_by IS NOT NULL);


--
-- Name: refused_attempts_by_prompt; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX refused_attempts_by_prompt ON public.refused_attempts USING btree (match_id, seat, open_prompt);


--
-- Name: reports_by_reporter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter_id);


--
-- Name: reports_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_subject ON public.reports USING btree (user_id);


--
-- Name: rescues_by_pair; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rescues_by_pair ON public.rescues USING btree (by_id, of_id, at);


--
-- Name: sessions_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);


--
-- Name: staff; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX staff ON public.users USING btree (role) WHERE (role <> 'player'::text);


--
-- Name: table_members_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_members_by_user ON public.table_members USING btree (user_id);


--
-- Name: table_seats_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_seats_by_user ON public.table_seats USING btree (user_id);


--
-- Name: unsettled_matches; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unsettled_matches ON public.matches USING btree (ended_at, id) WHERE ((ended_at IS NOT NULL) AND (rated IS NULL));


--
-- Name: unsettled_seats; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unsettled_seats ON public.match_seats USING btree (user_id, started_at) WHERE (place IS NULL);


--
-- Name: voids; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX voids ON public.matches USING btree (game, result_number) WHERE voided;


--
-- Name: voids_to_apply; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX voids_to_apply ON public.matches USING btree (game) WHERE ((result_number IS NOT NULL) AND (voided <> (rated = 'void'::text)));


--
-- Name: card_sets append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.card_sets FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: commits append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.commits FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: moderation_log append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.moderation_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: observations append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.observations FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: records append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.records FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: refused_attempts append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.refused_attempts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: commits commits_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commits
    ADD CONSTRAINT commits_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: disputes disputes_claimed_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_claimed_by_fkey FOREIGN KEY (claimed_by) REFERENCES public.users(id);


--
-- Name: disputes disputes_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: disputes disputes_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: disputes disputes_verdict_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_verdict_id_fkey FOREIGN KEY (verdict_id) REFERENCES public.measures(id);


--
-- Name: match_seats match_seats_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: match_seats match_seats_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: matches matches_card_set_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_card_set_fkey FOREIGN KEY (card_set) REFERENCES public.card_sets(hash);


--
-- Name: matches matches_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);


--
-- Name: measures measures_by_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_by_id_fkey FOREIGN KEY (by_id) REFERENCES public.users(id);


--
-- Name: measures measures_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: measures measures_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.measures
    ADD CONSTRAINT measures_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: messages messages_audience_of_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_audience_of_fkey FOREIGN KEY (audience_of) REFERENCES public.matches(id);


--
-- Name: messages messages_hidden_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_hidden_by_fkey FOREIGN KEY (hidden_by) REFERENCES public.measures(id);


--
-- Name: messages messages_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: messages messages_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: moderation_log moderation_log_by_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moderation_log
    ADD CONSTRAINT moderation_log_by_id_fkey FOREIGN KEY (by_id) REFERENCES public.users(id);


--
-- Name: observations observations_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.observations
    ADD CONSTRAINT observations_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: queue_entries queue_entries_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue_entries
    ADD CONSTRAINT queue_entries_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE SET NULL;


--
-- Name: queue_entries queue_entries_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.queue_entries
    ADD CONSTRAINT queue_entries_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: ratings ratings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: records records_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: refused_attempts refused_attempts_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refused_attempts
    ADD CONSTRAINT refused_attempts_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: remarks remarks_hidden_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_hidden_by_fkey FOREIGN KEY (hidden_by) REFERENCES public.measures(id);


--
-- Name: remarks remarks_match_id_seat_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_match_id_seat_fkey FOREIGN KEY (match_id, seat) REFERENCES public.match_seats(match_id, seat);


--
-- Name: reports reports_reporter_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.users(id);


--
-- Name: reports reports_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: rescues rescues_by_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rescues
    ADD CONSTRAINT rescues_by_id_fkey FOREIGN KEY (by_id) REFERENCES public.users(id);


--
-- Name: rescues rescues_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rescues
    ADD CONSTRAINT rescues_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);


--
-- Name: rescues rescues_of_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rescues
    ADD CONSTRAINT rescues_of_id_fkey FOREIGN KEY (of_id) REFERENCES public.users(id);


--
-- Name: sessions sessions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: table_members table_members_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_members
    ADD CONSTRAINT table_members_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: table_members table_members_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_members
    ADD CONSTRAINT table_members_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: table_seats table_seats_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: table_seats table_seats_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: tables tables_card_set_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_card_set_fkey FOREIGN KEY (card_set) REFERENCES public.card_sets(hash);


--
-- Name: tables tables_host_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.users(id);


--
-- PostgreSQL database dump complete
--


