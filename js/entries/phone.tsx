// The page that a room serves to phones.
import game from "@game";
import { mount } from "../kit/mount";
import { Phone } from "../phone/Phone";
import { connect } from "../phone/socket";
import type { PhoneState } from "../protocol";

const watching = new URLSearchParams(location.search).has("screen");
mount(<Phone game={game} link={connect<PhoneState>(watching)} />, document.body);
