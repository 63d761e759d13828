# In the formal voice of a specification, which backlogs lack. Model-written and model-labelled.
functional: |
  The system shall allow a librarian to create, suspend and close borrower accounts.
  The system shall display the login page when the application is started.
  A visitor shall be able to register by providing a name, an e-mail address and a password.
  The system shall allow a registered member to log in and out.
  The user shall be able to change the password from the profile page.
  The system shall send a confirmation e-mail once an account has been created.
  The administrator shall be able to add, edit and remove users of the depot.
  The administrator shall be able to view the list of all registered growers.
  The product shall let the harbour master assign a berth to an arriving vessel.
  The product shall validate that the permit number exists before the form is saved.
  The system shall verify that the end date is later than the start date.
  The system shall ensure that a kennel is not booked for two dogs on the same night.
  The system shall prevent a volunteer from signing up for two shifts that overlap.
  The system shall not accept a bid that is lower than the reserve price.
  The product shall only list the vets who are on duty on the chosen day.
  The report shall contain only the inspections of the selected month.
  Only open work orders shall appear on the planning board.
  Only one discount shall be applied to a season ticket.
  A referee can only enter a score after the match has started.
  A member may only renew a loan if nobody has reserved the book.
  The system shall keep a history of the repairs made to each vehicle.
  The system shall record the date and time at which each sample was received.
  The system shall store the name, address and telephone number of each donor.
  The product shall maintain a record of every parcel that a driver has collected.
  The system shall provide access to the timetable from the home page.
  Tutors shall have access to the reading lists of their modules.
  The user shall be able to access past statements through the archive menu.
  The website shall let customers pay for their order by credit card.
  The system shall request authorization of the payment from the customer's bank.
  The system shall show an error message if the entered voucher code is invalid.
  The system shall notify the supervisor when a request is waiting for approval.
  A curator shall be able to mark an exhibit as private or public.
  The system shall identify each animal by a unique tag number.
  The system shall show each user a start page with the tasks of their role.
  Once logged in, the farmer shall see the weather warnings for their fields.
  If the guest is not logged in, the basket shall be kept until they return.
  The system shall allow the club secretary to approve or reject a membership application.
  The product shall allow a player to block another player in the chat.
  The system shall lock the timesheet once the payroll period has been closed.
  The system shall allow a user to delete their own comments.
  The operator shall be able to restore a cancelled booking.
  The product shall synchronise the stock levels with the shop every 10 minutes.
  The system shall display the 20 most recent readings for the selected meter.
  The system shall allow up to 6 passengers to be entered on one booking.
  The system shall send a reminder 48 hours before the hearing.
  A claim shall be answered by a case handler within 5 working days.
  Purchases above 2,500 USD shall require the signature of a director.
  The system shall calculate the average waiting time for each clinic.
  The dashboard shall show the speed and fuel level of each truck.
  The system shall show the remaining capacity of each lecture hall.
  The terminal shall send the meter reading to the head end after each billing cycle.
  The gateway shall support both IPv4 and IPv6 on its wide-area interface.
  The reader shall return a status word that tells whether the command was carried out.
  The device shall report its firmware version when the controller asks for it.
  The response message shall contain the transaction number, the amount and the currency code.
  If the file is not found, the applet shall answer with an error code.
  The length field shall be coded on two bytes, most significant byte first.
  The host shall forward each batch to the clearing centre at the end of the day.
  The controller shall keep a list of the modules that are installed, with the state of each.
  The set-top box shall discover the services on the home network by itself.
  An application may be loaded, installed and selected in separate steps.
  The operator shall be able to configure the router remotely.
  系统应允许管理员新增、修改和删除读者账号。
  用户输入用户名和密码后点击登录，进入系统首页。
  游客填写手机号和密码即可注册成为会员。
  用户可以在个人中心修改头像、昵称和登录密码。
  管理员登录后可以查看、审核和删除用户发布的帖子。
  系统应校验结束日期不早于开始日期，否则给出提示。
  系统应记录每辆车的维修历史，并可按车牌查询。
  普通用户可以浏览公告，管理员可以发布和撤回公告。
  管理员可以封禁违规用户，并填写封禁原因。
  用户点击退出按钮后返回登录页面。
  系统提供数据统计功能，按月生成借阅量图表。
  单笔采购金额超过五万元的，须由分管副总审批。
  维修工应在接单后两小时内到达现场。
performance: |
  The product shall be able to process 300 permit applications an hour.
  The system shall be able to store the records of 2 million animals.
  The product shall serve 800 branches, and this number is expected to double in four years.
  The number of subscribers is expected to reach 90,000 by the third year, and the product shall keep up.
  The product shall cater for 250 clerks during office hours and 40 at night.
  The system shall support a minimum of 1,200 connected terminals.
  The database shall hold at least ten years of sensor readings without slowing down.
  The product shall be capable of supporting many times its present number of members.
  It shall be possible to add servers as the volume of bookings grows.
  The system shall continue to meet its targets when the number of depots is tripled.
  The service shall allow 60 inspectors to work on it at the same time.
  The nightly settlement run shall finish within 3 hours.
  Generating the annual statement shall take no more than 15 minutes.
  A full re-index of the catalogue shall be completed in under 45 minutes.
  A change of gate shall reach every display board within 2 minutes.
  The position of each tram shall be refreshed at least every 3 seconds.
  The product shall poll the pressure sensors 10 times a second.
  The clerk shall be able to retrieve a case file in 4 seconds or less.
  A customer shall be able to complete the payment step in under 20 seconds over a mobile connection.
  The user shall not have to wait more than 6 seconds for any screen.
  The time between scanning a ticket and opening the barrier shall be 1 second at most.
  The system shall answer 95% of enquiries in 2 seconds and the rest in 8.
  The application shall start in a reasonable time on the oldest supported tablet.
  The product shall react to the operator's input without noticeable delay.
  Search results shall be returned in an acceptable time.
  The interface shall keep up with the fastest typist.
  The system shall make efficient use of disk space and network traffic.
  The client shall use no more than 150 MB of main memory.
  Sign-in shall be completed within 4 seconds of the password being submitted.
  Checking a user's permissions shall add less than 20 ms to a request.
  Video shall play without stalling on a 2 Mbit/s line.
  The map shall be redrawn smoothly while it is being dragged.
  系统应能存储不少于五百万条借阅记录。
  系统应支持至少 300 个终端同时接入。
  一般操作的等待时间应在用户可接受的范围内。
  数据更新处理时间不超过 3 秒，数据转换和传送时间不超过 5 秒。
  系统在用户数量增长到现在的十倍时仍应正常运行。
  夜间批处理应在 4 小时内完成。
  软件运行时不应占用过多的系统资源。
  查询结果应及时返回，不能让用户长时间等待。
  服务器应能同时处理大量用户的请求。
  系统对用户的点击应立即作出反应。
security: |
  The product shall ensure that the files of a case can be read only by the officers assigned to it.
  The product shall protect itself against deliberate misuse.
  The system shall keep the data that it holds from being corrupted or altered by outsiders.
  The product shall keep unwanted programs from being installed on the terminals.
  The product shall tell people what it collects about them before it collects it.
  Personal details shall be given to other organisations only as the privacy policy allows.
  The product shall keep donors' details private.
  The system shall retain enough of each transaction for an external auditor to check it.
  The system shall record every failed attempt to gain entry.
  Each member of staff shall be identified before any function is made available.
  Every user shall have an individual user name and password.
  The system shall distinguish the rights of clerks, inspectors and administrators.
  Users shall be granted no more rights than their job calls for.
  Nobody outside the finance office shall be able to see the ledger.
  The database server shall not be reachable from the public network.
  A workstation that is left unattended shall lock itself.
  Passwords shall not be shown on the screen while they are typed.
  Passwords shall be changed at least every 120 days.
  The system shall resist attempts to guess a user's PIN.
  Data exchanged with the laboratory shall not be readable by anyone who intercepts it.
  The meter and the head end shall prove their identity to each other before any data is exchanged.
  The reader shall check the cryptogram of each command, and abort the session if it is wrong.
  Keys shall never leave the secure element in clear.
  A different session key shall be derived for each transaction.
  The device shall accept only firmware whose signature it has verified.
  The gateway shall filter incoming packets according to rules that the operator sets.
  The gateway shall keep devices on the guest network from reaching the home network.
  The terminal shall erase its keys when its casing is opened.
  One applet shall not be able to read or change the data of another.
  The origin of each management command shall be verified before it is carried out.
  The host shall detect a message that has been changed, repeated or inserted on the way.
  The retry counter shall be decreased after each wrong PIN, and the card blocked when it reaches zero.
  The issuer's certificate shall be checked against the revocation list.
  Random numbers used in challenges shall not be predictable.
  The subscriber's identity and location shall not be revealed to other networks.
  Remote management of the device shall be possible only over a mutually authenticated channel.
  系统应保证用户的个人资料不被他人获取。
  不同身份的用户拥有不同的操作权限，不得越级操作。
  未登录的用户不能访问系统内部页面。
  系统应防止数据被非法修改或删除。
  数据库只允许指定的管理人员直接操作。
  系统应记录所有用户的关键操作，以便出现问题时追查。
  系统应定期备份数据，防止数据遭到破坏或丢失。
  服务器应安装防护软件，并及时修补系统缺陷。
  用户输入的内容须经过过滤，避免执行恶意脚本。
  未经本人许可，系统不得向任何人透露其联系方式。
