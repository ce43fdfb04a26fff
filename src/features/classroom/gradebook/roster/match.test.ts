import { expect, test } from "vitest";
import { matchAll } from "./match";
import { readRoster } from "./read";

const { people } = readRoster(
  [
    "Roll,Name",
    "1907001,Md. Rahim Uddin",
    "1907002,Karim Uddin",
    "1907003,Mitu Das",
    "1907004,Mitu Das",
    ",Tanvir Hasan",
  ].join("\n"),
);
const participants = new Map(people.map(({ key }, at) => [String(41 + at), key]));

function told(signatures, answers = []) {
  const all = signatures.map(([name, roll, ...sent], at) => ({
    id: String(at),
    name,
    roll,
    participants: sent,
  }));
  return [...matchAll(all, people, participants, new Map(answers)).values()].map((match) => {
    if ("person" in match) return `${people.indexOf(match.person)} by ${match.by}`;
    return "doubt" in match
      ? `${match.doubt}: ${match.candidates.map((each) => people.indexOf(each))}`
      : "nobody";
  });
}

test.each([
  [["", "", "41"], "0 by participant"],
  [["রহিম", "1907002", "41"], "0 by participant"],
  [["Karim Uddin", "1907002", "41"], "anothersFile: 0,1"],
  [["Karim Uddin", "1907002", "41", "42"], "manySenders: 0,1"],
  [["Rahim", "1907001", "99"], "0 by roll"],
  [["রহিম উদ্দিন", "01907001"], "0 by roll"],
  [["Rohim Uddin", "1907001"], "0 by roll"],
  [["Rahim Uddin", "1907002"], "nameDiffers: 1,0"],
  [["Selim Uddin", "1907002"], "nameDiffers: 1"],
  [["রহিম উদ্দিন", "1907002"], "nameDiffers: 1,0"],
  [["মোঃ রহিম", "1907001"], "0 by roll"],
  [["তানভীর হাসান", ""], "near: 4"],
  [["كريم", "1907002"], "1 by roll"],
  [["UDDIN, Mohammad Rahim", ""], "0 by name"],
  [["Tanvir Hasan", "77"], "4 by name"],
  [["Mitu Das", "4"], "3 by name"],
  [["Mitu Das", ""], "several: 2,3"],
  [["Karim Uddin", "1907020"], "rollDiffers: 1"],
  [["Tanvir Hossain Hasan", ""], "near: 4"],
  [["করিম", "2"], "near: 1"],
  [["Sumaiya Akter", "55"], "nobody"],
  [["", ""], "nobody"],
])("%j is %s", (signature, expected) => expect(told([signature])).toEqual([expected]));

test("two who lead to one student are asked about, unless each is borne out", () => {
  expect(
    told([
      ["Karim Uddin", "1907002"],
      ["", "1907002"],
    ]),
  ).toEqual(["1 by roll", "contested: 1"]);
  expect(
    told([
      ["Tanvir Hasan", "12"],
      ["Tanvir Hasan", "31"],
    ]),
  ).toEqual(["contested: 4", "contested: 4"]);
  expect(
    told([
      ["Karim Uddin", "1907002"],
      ["Karim Uddin", "2"],
    ]),
  ).toEqual(["1 by roll", "1 by name"]);
});

test("the instructor's answer stands, while its student is on the roster", () => {
  const answers = [
    ["0", people[3].key],
    ["1", null],
    ["2", "gone"],
  ];
  const signatures = [
    ["Mitu Das", "", "41"],
    ["Karim Uddin", "1907002"],
    ["Mitu Das", ""],
  ];
  expect(told(signatures, answers)).toEqual(["3 by answer", "nobody", "several: 2,3"]);
});
